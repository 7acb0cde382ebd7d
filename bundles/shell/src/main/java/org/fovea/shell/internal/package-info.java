/** Shell Commands. */
@NullMarked
package org.fovea.shell.internal;

import org.jspecify.annotations.NullMarked;
