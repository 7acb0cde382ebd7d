/**
 * What a bundle can add to the Event Pattern Markup Language.
 *
 * <p>A <em>value</em> here is a {@code Boolean}, a {@code String}, a {@code Double} in base units, an {@code Instant} or
 * a {@link org.fovea.api.eml.Shape}. A result may also be any other {@code Number}, and null if it is undefined.
 */
@NullMarked
package org.fovea.api.eml;

import org.jspecify.annotations.NullMarked;
