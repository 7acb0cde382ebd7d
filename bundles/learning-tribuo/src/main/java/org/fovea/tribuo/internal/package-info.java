/** The textbook models, trained by Tribuo. */
@NullMarked
package org.fovea.tribuo.internal;

import org.jspecify.annotations.NullMarked;
