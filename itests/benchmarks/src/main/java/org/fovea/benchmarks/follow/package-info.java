/** Phases 2 and 3: what it costs to follow one situation. */
@NullMarked
package org.fovea.benchmarks.follow;

import org.jspecify.annotations.NullMarked;
