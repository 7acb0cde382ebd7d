/** Keeps a live server's knowledge in step with datasets on Fuseki. */
@NullMarked
package org.fovea.fuseki.internal;

import org.jspecify.annotations.NullMarked;
