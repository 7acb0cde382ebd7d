/** The parts of GML and SWE Common that filters and observations share. */
@NullMarked
package org.fovea.eml.internal.gml;

import org.jspecify.annotations.NullMarked;
