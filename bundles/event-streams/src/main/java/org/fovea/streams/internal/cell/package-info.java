/** Turns cells into numbers and times. */
@NullMarked
package org.fovea.streams.internal.cell;

import org.jspecify.annotations.NullMarked;
