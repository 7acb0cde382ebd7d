/** Scores the tracing of floods and surges. */
@NullMarked
package org.fovea.score.internal.attacks;

import org.jspecify.annotations.NullMarked;
