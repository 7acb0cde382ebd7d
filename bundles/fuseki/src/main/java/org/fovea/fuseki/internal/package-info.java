/** Fuseki Client. */
@NullMarked
package org.fovea.fuseki.internal;

import org.jspecify.annotations.NullMarked;
