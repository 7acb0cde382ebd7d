/** Positions of nodes, their index, and the SPARQL functions on it. */
@NullMarked
package org.fovea.knowledge.internal.spatial;

import org.jspecify.annotations.NullMarked;
