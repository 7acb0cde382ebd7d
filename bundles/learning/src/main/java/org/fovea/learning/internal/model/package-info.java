/** Model files, and which versions may stand beside each other. */
@NullMarked
package org.fovea.learning.internal.model;

import org.jspecify.annotations.NullMarked;
