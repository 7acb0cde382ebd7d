/** Runs compiled rules over primitive arrays. What is public here is called by generated code. */
@NullMarked
package org.fovea.kernel.internal.run;

import org.jspecify.annotations.NullMarked;
