package org.fovea.jms.internal.mapping;

import org.jspecify.annotations.Nullable;

/**
 * What a rule made of a message.
 *
 * @param events JSON Lines in the usual format; empty if there are none
 * @param fault why the message, or a part of it, gave no events
 */
public record Mapped(String source, String events, @Nullable String fault) {}
