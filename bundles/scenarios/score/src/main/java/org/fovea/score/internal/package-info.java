/** {@code fovea score}: the command, and what all its scorers share. */
@NullMarked
package org.fovea.score.internal;

import org.jspecify.annotations.NullMarked;
