/** Who holds which nodes when. */
@NullMarked
package org.fovea.areas.internal;

import org.jspecify.annotations.NullMarked;
