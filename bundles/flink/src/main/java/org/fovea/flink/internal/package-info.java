/** Phase 1 on Flink, as Fovea's process sees it. A child process, the driver, holds all of Flink's classes. */
@NullMarked
package org.fovea.flink.internal;

import org.jspecify.annotations.NullMarked;
