/** Runs the rules of one topology in the model's order, whichever engines took them. */
@NullMarked
package org.fovea.topology.internal;

import org.jspecify.annotations.NullMarked;
