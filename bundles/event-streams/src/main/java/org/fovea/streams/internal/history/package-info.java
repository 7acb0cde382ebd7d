/** The recent past of all streams, in memory. */
@NullMarked
package org.fovea.streams.internal.history;

import org.jspecify.annotations.NullMarked;
