/** The processing thread: feeding it the journal, saving it, changing it, and replacing it. */
@NullMarked
package org.fovea.live.internal.run;

import org.jspecify.annotations.NullMarked;
