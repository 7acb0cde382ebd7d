/** Checks, binds and runs SPARQL. */
@NullMarked
package org.fovea.knowledge.internal.query;

import org.jspecify.annotations.NullMarked;
