/** The way of an event through an application: from the runtime's streams, through the maps, and out again. */
@NullMarked
package org.fovea.rules.internal.map;

import org.jspecify.annotations.NullMarked;
