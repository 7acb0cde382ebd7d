/** Scores root causes and the alarms that they explain. */
@NullMarked
package org.fovea.score.internal.links;

import org.jspecify.annotations.NullMarked;
