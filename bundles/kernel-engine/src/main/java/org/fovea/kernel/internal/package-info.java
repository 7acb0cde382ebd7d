/** The kernel engine: it plans a rule from its parse tree, compiles the plan to Java and runs it over arrays. */
@NullMarked
package org.fovea.kernel.internal;

import org.jspecify.annotations.NullMarked;
