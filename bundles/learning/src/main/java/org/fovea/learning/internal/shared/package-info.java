/** What the parts of learning have in common. */
@NullMarked
package org.fovea.learning.internal.shared;

import org.jspecify.annotations.NullMarked;
