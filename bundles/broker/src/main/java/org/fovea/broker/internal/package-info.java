/** Embedded Broker. */
@NullMarked
package org.fovea.broker.internal;

import org.jspecify.annotations.NullMarked;
