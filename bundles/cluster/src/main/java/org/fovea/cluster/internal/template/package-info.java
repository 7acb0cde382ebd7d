/** How a template gets to another node: a call names it by a hash, and the node fetches what it lacks. */
@NullMarked
package org.fovea.cluster.internal.template;

import org.jspecify.annotations.NullMarked;
