/** Values as bytes, for the store and between processes. Nothing here loads a class that the bytes name. */
@NullMarked
package org.fovea.wire;

import org.jspecify.annotations.NullMarked;
