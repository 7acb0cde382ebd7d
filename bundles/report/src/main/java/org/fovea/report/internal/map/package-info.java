/** Turns knowledge into a map. */
@NullMarked
package org.fovea.report.internal.map;

import org.jspecify.annotations.NullMarked;
