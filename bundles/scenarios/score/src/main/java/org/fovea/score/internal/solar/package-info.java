/** Scores how shadows move, and the forecasts of them. */
@NullMarked
package org.fovea.score.internal.solar;

import org.jspecify.annotations.NullMarked;
