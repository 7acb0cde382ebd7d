/** Filter Encoding 1.1 and 2.0, compiled to conditions. */
@NullMarked
package org.fovea.eml.internal.filter;

import org.jspecify.annotations.NullMarked;
