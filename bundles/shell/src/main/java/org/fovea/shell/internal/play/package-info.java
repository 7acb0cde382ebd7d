/** Commands that play and replay recordings. */
@NullMarked
package org.fovea.shell.internal.play;

import org.jspecify.annotations.NullMarked;
