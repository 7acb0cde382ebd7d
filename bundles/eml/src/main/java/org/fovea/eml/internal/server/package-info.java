/** The Sensor Event Service on HTTP. This is the only part of the bundle that reads a clock or makes an id. */
@NullMarked
package org.fovea.eml.internal.server;

import org.jspecify.annotations.NullMarked;
