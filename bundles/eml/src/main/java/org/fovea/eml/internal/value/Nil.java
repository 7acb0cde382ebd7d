package org.fovea.eml.internal.value;

/** A property that is there, and says that it has no value. */
public record Nil(String reason) {}
