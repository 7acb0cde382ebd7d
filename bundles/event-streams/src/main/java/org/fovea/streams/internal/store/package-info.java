/** Puts any number of events in order of time, in bounded memory. */
@NullMarked
package org.fovea.streams.internal.store;

import org.jspecify.annotations.NullMarked;
