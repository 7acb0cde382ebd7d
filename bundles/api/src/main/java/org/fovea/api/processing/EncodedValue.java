package org.fovea.api.processing;

import org.jspecify.annotations.Nullable;

/** A value of a bundle's own type in a context between iterations, as its codec wrote it. */
public record EncodedValue(String type, @Nullable Object data) {}
