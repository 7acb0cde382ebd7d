/** HTTP API. */
@NullMarked
package org.fovea.web.internal;

import org.jspecify.annotations.NullMarked;
