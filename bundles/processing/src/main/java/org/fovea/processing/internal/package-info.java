/** The schedule, and the classification of indications (phase 2). */
@NullMarked
package org.fovea.processing.internal;

import org.jspecify.annotations.NullMarked;
