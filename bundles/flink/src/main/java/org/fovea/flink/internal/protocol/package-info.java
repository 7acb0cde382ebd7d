/** What Fovea, the driver and the job tell each other. The add-on is compiled against this package. */
@NullMarked
package org.fovea.flink.internal.protocol;

import org.jspecify.annotations.NullMarked;
