package org.fovea.report.internal.map;

import org.jspecify.annotations.Nullable;

/**
 * A line between two points.
 *
 * @param cable the resource that stands for the link, if there is one
 */
record Link(Entity from, Entity to, @Nullable Entity cable) {}
