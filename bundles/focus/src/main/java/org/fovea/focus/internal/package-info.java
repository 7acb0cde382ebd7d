/** Phase 3: one iteration of one situation, as a function of plain data. */
@NullMarked
package org.fovea.focus.internal;

import org.jspecify.annotations.NullMarked;
