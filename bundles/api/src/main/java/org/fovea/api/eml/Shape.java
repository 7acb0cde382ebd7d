package org.fovea.api.eml;

/**
 * A geometry as well-known text, with its coordinates in the order of their source.
 *
 * @param srsName such as {@code EPSG:4326}, which is latitude first, or {@code CRS84}; empty if the source names none
 */
public record Shape(String wellKnownText, String srsName) {}
