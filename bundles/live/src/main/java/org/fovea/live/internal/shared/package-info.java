/** What the intake, the processing thread and the callers of services share. */
@NullMarked
package org.fovea.live.internal.shared;

import org.jspecify.annotations.NullMarked;
