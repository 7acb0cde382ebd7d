/** The SQLite store: one class for each group of tables. */
@NullMarked
package org.fovea.live.internal.store;

import org.jspecify.annotations.NullMarked;
