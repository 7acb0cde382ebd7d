/** The kinds of model that need no library. */
@NullMarked
package org.fovea.learning.internal.kinds;

import org.jspecify.annotations.NullMarked;
