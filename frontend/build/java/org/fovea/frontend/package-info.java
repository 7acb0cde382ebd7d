/** Builds the front end with nothing but Java and what Maven has fetched. */
@NullMarked
package org.fovea.frontend;

import org.jspecify.annotations.NullMarked;
