/** The ways by which an action reaches the outside, as an administrator has set them up. */
@NullMarked
package org.fovea.desk.internal.channels;

import org.jspecify.annotations.NullMarked;
