/** From a table to examples, a trained model and its scores. */
@NullMarked
package org.fovea.learning.internal.train;

import org.jspecify.annotations.NullMarked;
