/** The window functions that every template may use. */
@NullMarked
package org.fovea.windows.internal;

import org.jspecify.annotations.NullMarked;
