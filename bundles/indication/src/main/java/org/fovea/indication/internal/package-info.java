/** Phase 1: cheap rules on every stream. */
@NullMarked
package org.fovea.indication.internal;

import org.jspecify.annotations.NullMarked;
