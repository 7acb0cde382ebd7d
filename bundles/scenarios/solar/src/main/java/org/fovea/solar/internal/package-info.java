/** Functions for templates that follow shadows across solar panels. */
@NullMarked
package org.fovea.solar.internal;

import org.jspecify.annotations.NullMarked;
