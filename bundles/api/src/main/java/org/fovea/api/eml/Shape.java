package org.fovea.api.eml;

/**
 * A geometry as well-known text.
 *
 * @param srsName {@code CRS84} for longitude and latitude, in that order; empty if the source names no system
 */
public record Shape(String wellKnownText, String srsName) {}
