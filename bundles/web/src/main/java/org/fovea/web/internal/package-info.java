/** The HTTP listener: its settings and its life. */
@NullMarked
package org.fovea.web.internal;

import org.jspecify.annotations.NullMarked;
