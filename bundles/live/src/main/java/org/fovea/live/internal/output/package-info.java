/** The stored output, and its delivery to receivers. */
@NullMarked
package org.fovea.live.internal.output;

import org.jspecify.annotations.NullMarked;
