/** The built distribution, run as its users run it. */
@NullMarked
package org.fovea.benchmarks.process;

import org.jspecify.annotations.NullMarked;
