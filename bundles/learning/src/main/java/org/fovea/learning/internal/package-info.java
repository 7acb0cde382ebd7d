/** Learned models, lookup tables and pipelines: the components. */
@NullMarked
package org.fovea.learning.internal;

import org.jspecify.annotations.NullMarked;
