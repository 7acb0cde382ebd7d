/** Phase 1 of one template as a Flink job: a source of orders, the rules keyed by partition, and a sink of replies. */
@NullMarked
package org.fovea.flink.job;

import org.jspecify.annotations.NullMarked;
