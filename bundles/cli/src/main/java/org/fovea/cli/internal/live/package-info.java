/** {@code fovea demo --live}. */
@NullMarked
package org.fovea.cli.internal.live;

import org.jspecify.annotations.NullMarked;
