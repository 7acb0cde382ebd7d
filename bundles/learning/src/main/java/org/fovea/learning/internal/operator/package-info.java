/** The stream operators that pipelines always have. */
@NullMarked
package org.fovea.learning.internal.operator;

import org.jspecify.annotations.NullMarked;
