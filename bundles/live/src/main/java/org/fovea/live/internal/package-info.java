/** Live Runtime. */
@NullMarked
package org.fovea.live.internal;

import org.jspecify.annotations.NullMarked;
