/** What rules set off: taken from the stored responses, queued for each channel, and remembered for each rule. */
@NullMarked
package org.fovea.desk.internal.actions;

import org.jspecify.annotations.NullMarked;
