/** Deploys the files of the home's folders {@code templates} and {@code knowledge}. */
@NullMarked
package org.fovea.folders.internal.watch;

import org.jspecify.annotations.NullMarked;
