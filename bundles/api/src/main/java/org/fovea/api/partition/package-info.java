/** Phase 1 in parts, which can run in different processes and together give what the whole gives. */
@NullMarked
package org.fovea.api.partition;

import org.jspecify.annotations.NullMarked;
