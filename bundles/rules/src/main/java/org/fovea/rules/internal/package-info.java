/** Rule applications as programs of the runtime. */
@NullMarked
package org.fovea.rules.internal;

import org.jspecify.annotations.NullMarked;
