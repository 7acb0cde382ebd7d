/** The roles between the outside and the coordinators: event streams, knowledge, templates and results. */
@NullMarked
package org.fovea.cluster.internal.gateway;

import org.jspecify.annotations.NullMarked;
