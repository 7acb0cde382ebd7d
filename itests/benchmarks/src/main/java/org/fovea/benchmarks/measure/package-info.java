/** Taking measurements, in JMH and in whole processes, and printing them. */
@NullMarked
package org.fovea.benchmarks.measure;

import org.jspecify.annotations.NullMarked;
