/** Keeps the logs as files in the home's folder {@code out}. */
@NullMarked
package org.fovea.folders.internal.out;

import org.jspecify.annotations.NullMarked;
