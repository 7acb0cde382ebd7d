/** Fire detection by fusing smoke, temperature and carbon monoxide: the functions of fire-detection.sptl. */
@NullMarked
package org.fovea.learning.internal.fire;

import org.jspecify.annotations.NullMarked;
