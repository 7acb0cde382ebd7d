/** {@code fovea simulate}: seeded knowledge and readings, with the truth behind them. */
@NullMarked
package org.fovea.simulator.internal;

import org.jspecify.annotations.NullMarked;
