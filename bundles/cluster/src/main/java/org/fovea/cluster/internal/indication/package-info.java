/** Phase 1 on indication nodes. Each holds the windows of a partition, which its coordinator can restore. */
@NullMarked
package org.fovea.cluster.internal.indication;

import org.jspecify.annotations.NullMarked;
