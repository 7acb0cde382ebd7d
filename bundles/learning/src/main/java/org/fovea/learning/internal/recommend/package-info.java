/** The Slope One recommender, as a stream operator and as a kind of model. */
@NullMarked
package org.fovea.learning.internal.recommend;

import org.jspecify.annotations.NullMarked;
