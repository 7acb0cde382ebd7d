/** Decides whether the kernel can run a rule exactly as Drools would, and if so, how. */
@NullMarked
package org.fovea.kernel.internal.plan;

import org.jspecify.annotations.NullMarked;
