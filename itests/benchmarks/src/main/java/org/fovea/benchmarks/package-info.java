/** The benchmark suite: which rows there are, and how they are put together from measurements. */
@NullMarked
package org.fovea.benchmarks;

import org.jspecify.annotations.NullMarked;
