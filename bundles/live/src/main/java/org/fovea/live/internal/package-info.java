/** The live runtime as OSGi sees it, and the wiring of its parts. */
@NullMarked
package org.fovea.live.internal;

import org.jspecify.annotations.NullMarked;
