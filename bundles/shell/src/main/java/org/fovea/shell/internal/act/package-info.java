/** An operator's actions, and their journal. */
@NullMarked
package org.fovea.shell.internal.act;

import org.jspecify.annotations.NullMarked;
