/** Recording Player. */
@NullMarked
package org.fovea.player.internal;

import org.jspecify.annotations.NullMarked;
