/** A runtime that takes feeds and keeps going: its way in, its way out, and its controls. Times are milliseconds. */
@NullMarked
package org.fovea.api.live;

import org.jspecify.annotations.NullMarked;
