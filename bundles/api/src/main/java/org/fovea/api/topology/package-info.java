/** Stream processing topologies: the rules of phase 1, or of one iteration, running together. */
@NullMarked
package org.fovea.api.topology;

import org.jspecify.annotations.NullMarked;
