/** Calls between nodes, over JMS. A call is made at least once, and repeated until it has an answer. */
@NullMarked
package org.fovea.cluster.internal.link;

import org.jspecify.annotations.NullMarked;
