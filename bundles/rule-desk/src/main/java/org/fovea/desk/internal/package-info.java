/** Rule management on a server: operators' rules, who may touch them, and what they set off. */
@NullMarked
package org.fovea.desk.internal;

import org.jspecify.annotations.NullMarked;
