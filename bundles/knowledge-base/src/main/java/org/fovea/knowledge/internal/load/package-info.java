/** Reads knowledge files. */
@NullMarked
package org.fovea.knowledge.internal.load;

import org.jspecify.annotations.NullMarked;
