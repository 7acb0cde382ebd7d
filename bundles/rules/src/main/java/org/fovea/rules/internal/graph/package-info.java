/** Decision graphs: their components, their state, and one step of their evaluation. */
@NullMarked
package org.fovea.rules.internal.graph;

import org.jspecify.annotations.NullMarked;
