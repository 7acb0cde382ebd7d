/** A node of a cluster: its settings, its connection, and the components that start its roles. */
@NullMarked
package org.fovea.cluster.internal;

import org.jspecify.annotations.NullMarked;
