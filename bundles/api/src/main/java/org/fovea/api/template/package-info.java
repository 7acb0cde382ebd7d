/** Scenario processing templates, compiled. The parts bear the names that they have in SPTL. */
@NullMarked
package org.fovea.api.template;

import org.jspecify.annotations.NullMarked;
