/** Server Commands. */
@NullMarked
package org.fovea.server.internal;

import org.jspecify.annotations.NullMarked;
