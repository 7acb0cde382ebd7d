/** Fovea's real services, wired by hand. */
@NullMarked
package org.fovea.benchmarks.runtime;

import org.jspecify.annotations.NullMarked;
