/** Replays recorded streams through the managers. */
@NullMarked
package org.fovea.replay.internal;

import org.jspecify.annotations.NullMarked;
