/**
 * The values of properties: {@code String}, {@code Boolean}, {@code Quantity}, {@code Interval}, {@code Place} and
 * {@code Nil}.
 */
@NullMarked
package org.fovea.eml.internal.value;

import org.jspecify.annotations.NullMarked;
