/** Events as patterns see them. */
@NullMarked
package org.fovea.eml.internal.event;

import org.jspecify.annotations.NullMarked;
