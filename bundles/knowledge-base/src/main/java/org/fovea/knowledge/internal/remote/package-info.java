/** Copies a dataset from a SPARQL server into one document. */
@NullMarked
package org.fovea.knowledge.internal.remote;

import org.jspecify.annotations.NullMarked;
