/** Puts documents on the runtime's schedule, and observations on its streams. */
@NullMarked
package org.fovea.eml.internal.program;

import org.jspecify.annotations.NullMarked;
