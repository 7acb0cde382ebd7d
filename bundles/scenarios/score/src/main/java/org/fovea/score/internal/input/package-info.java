/** Reads a run's logs, and the truth or reference to hold them against. */
@NullMarked
package org.fovea.score.internal.input;

import org.jspecify.annotations.NullMarked;
