/** An application at work: services, rule instances, correlation sessions and timers, on a clock that is handed in. */
@NullMarked
package org.fovea.rules.internal.engine;

import org.jspecify.annotations.NullMarked;
