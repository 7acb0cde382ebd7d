/** The values of the processing model. Templates see these types. Times in Java are Unix milliseconds. */
@NullMarked
package org.fovea.api.model;

import org.jspecify.annotations.NullMarked;
