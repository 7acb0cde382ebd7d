/** What processing gives back, and who receives it. */
@NullMarked
package org.fovea.api.results;

import org.jspecify.annotations.NullMarked;
