/** Area Registration by Time. */
@NullMarked
package org.fovea.areatimeline.internal;

import org.jspecify.annotations.NullMarked;
