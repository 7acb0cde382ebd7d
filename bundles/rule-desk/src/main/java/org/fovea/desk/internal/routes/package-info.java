/** The routes under {@code /api/desk}. Each looks up the caller's rights before it reads a body. */
@NullMarked
package org.fovea.desk.internal.routes;

import org.jspecify.annotations.NullMarked;
