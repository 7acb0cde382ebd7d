/** Turns what devices send in formats of their own into events. */
@NullMarked
package org.fovea.jms.internal.mapping;

import org.jspecify.annotations.NullMarked;
