/** Turns a plan into a class. */
@NullMarked
package org.fovea.kernel.internal.code;

import org.jspecify.annotations.NullMarked;
