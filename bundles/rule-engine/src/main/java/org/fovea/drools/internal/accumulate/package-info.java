/** Accumulate functions whose result depends only on what is in the window. */
@NullMarked
package org.fovea.drools.internal.accumulate;

import org.jspecify.annotations.NullMarked;
