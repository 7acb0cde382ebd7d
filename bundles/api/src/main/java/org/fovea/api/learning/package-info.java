/**
 * The whiteboards of the optional learning feature. Each service bears its name also as the property
 * {@link org.fovea.api.learning.Named#PROPERTY}, so that it is not made until it is used.
 */
@NullMarked
package org.fovea.api.learning;

import org.jspecify.annotations.NullMarked;
