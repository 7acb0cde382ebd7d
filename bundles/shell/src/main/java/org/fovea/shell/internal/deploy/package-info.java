/** Commands for templates and knowledge. */
@NullMarked
package org.fovea.shell.internal.deploy;

import org.jspecify.annotations.NullMarked;
