/** Reads live messages. Unlike in a file, each row means what it would mean alone. */
@NullMarked
package org.fovea.streams.internal.message;

import org.jspecify.annotations.NullMarked;
