/** Result receivers. */
@NullMarked
package org.fovea.results.internal;

import org.jspecify.annotations.NullMarked;
