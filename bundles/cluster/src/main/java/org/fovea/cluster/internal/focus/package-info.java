/** Phase 3 on workers, which take iterations from one queue and keep nothing between them. */
@NullMarked
package org.fovea.cluster.internal.focus;

import org.jspecify.annotations.NullMarked;
