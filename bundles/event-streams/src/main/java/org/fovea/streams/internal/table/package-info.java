/** Tables other than of events, read with the same parts. */
@NullMarked
package org.fovea.streams.internal.table;

import org.jspecify.annotations.NullMarked;
