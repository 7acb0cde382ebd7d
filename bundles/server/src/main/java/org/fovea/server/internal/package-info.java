/** The commands that work on a server's home from outside: backup, restore, and the export and replay of history. */
@NullMarked
package org.fovea.server.internal;

import org.jspecify.annotations.NullMarked;
