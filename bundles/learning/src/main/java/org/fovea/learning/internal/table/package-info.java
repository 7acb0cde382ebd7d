/** Lookup tables. A cached one is a model whose file holds its rows, so it is versioned and stored as one. */
@NullMarked
package org.fovea.learning.internal.table;

import org.jspecify.annotations.NullMarked;
