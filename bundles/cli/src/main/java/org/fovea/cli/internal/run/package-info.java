/** The commands that deploy and replay templates, and their options. */
@NullMarked
package org.fovea.cli.internal.run;

import org.jspecify.annotations.NullMarked;
