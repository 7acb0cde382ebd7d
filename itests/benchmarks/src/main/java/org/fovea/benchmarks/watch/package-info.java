/** Phase 1: Fovea and its peers watch the same streams with the same rule. */
@NullMarked
package org.fovea.benchmarks.watch;

import org.jspecify.annotations.NullMarked;
