/** From a message to the journal: reading, judging its times, and moving the watermark. */
@NullMarked
package org.fovea.live.internal.intake;

import org.jspecify.annotations.NullMarked;
