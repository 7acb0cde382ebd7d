/** Running recorded streams through templates. */
@NullMarked
package org.fovea.api.replay;

import org.jspecify.annotations.NullMarked;
