/** Turns rows into the events of declared streams. */
@NullMarked
package org.fovea.streams.internal.read;

import org.jspecify.annotations.NullMarked;
