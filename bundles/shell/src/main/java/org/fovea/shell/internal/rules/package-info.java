/** Commands for rule management. */
@NullMarked
package org.fovea.shell.internal.rules;

import org.jspecify.annotations.NullMarked;
