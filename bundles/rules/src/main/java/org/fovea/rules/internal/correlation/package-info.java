/** Correlation sets: which keys an event has. Events that share a key are in one correlation session. */
@NullMarked
package org.fovea.rules.internal.correlation;

import org.jspecify.annotations.NullMarked;
