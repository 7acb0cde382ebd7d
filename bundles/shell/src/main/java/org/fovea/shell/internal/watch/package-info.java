/** Commands that show what the server sees, and how it is doing. */
@NullMarked
package org.fovea.shell.internal.watch;

import org.jspecify.annotations.NullMarked;
