/** Carries messages between the driver and the job's tasks. */
@NullMarked
package org.fovea.flink.link;

import org.jspecify.annotations.NullMarked;
