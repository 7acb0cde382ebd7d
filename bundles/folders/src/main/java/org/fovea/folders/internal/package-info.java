/** Watched Folder and Result Files. */
@NullMarked
package org.fovea.folders.internal;

import org.jspecify.annotations.NullMarked;
