/** The event stream manager. */
@NullMarked
package org.fovea.streams.internal;

import org.jspecify.annotations.NullMarked;
