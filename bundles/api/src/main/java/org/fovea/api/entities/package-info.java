/**
 * Business entities of rule applications, and how a bundle adds a kind of them.
 *
 * <p>Types are named as in an application: {@code string}, {@code integer}, {@code float}, {@code boolean}, {@code time},
 * {@code duration}, {@code list of T}, {@code map of K to V}. Their values are String, Long, Double, Boolean, Instant,
 * Duration, List and Map, or null. Times that are passed as a long are Unix milliseconds of the event clock.
 */
@NullMarked
package org.fovea.api.entities;

import org.jspecify.annotations.NullMarked;
