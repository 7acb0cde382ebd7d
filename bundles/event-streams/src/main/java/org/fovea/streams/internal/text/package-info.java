/** Turns bytes into rows of cells: compression, encodings, CSV dialects and JSON Lines. */
@NullMarked
package org.fovea.streams.internal.text;

import org.jspecify.annotations.NullMarked;
