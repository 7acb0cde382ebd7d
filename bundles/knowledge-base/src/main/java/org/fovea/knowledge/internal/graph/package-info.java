/** The triples in memory, and the names that templates know their nodes by. */
@NullMarked
package org.fovea.knowledge.internal.graph;

import org.jspecify.annotations.NullMarked;
