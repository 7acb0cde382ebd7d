package org.fovea.live.internal.format;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a program was told.
 *
 * @param watermark where it took effect
 */
public record Message(String program, long watermark, String author, Map<String, @Nullable Object> content) {}
