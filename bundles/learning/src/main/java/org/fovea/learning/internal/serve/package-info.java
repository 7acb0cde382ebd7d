/** A server's models and tables: their changes, their services and their routes. */
@NullMarked
package org.fovea.learning.internal.serve;

import org.jspecify.annotations.NullMarked;
