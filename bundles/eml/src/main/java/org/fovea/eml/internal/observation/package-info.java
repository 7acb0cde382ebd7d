/** Reads and writes Observations and Measurements 1.0 and 2.0. */
@NullMarked
package org.fovea.eml.internal.observation;

import org.jspecify.annotations.NullMarked;
