/** Scores the tracking of things that move over the nodes. */
@NullMarked
package org.fovea.score.internal.tracks;

import org.jspecify.annotations.NullMarked;
