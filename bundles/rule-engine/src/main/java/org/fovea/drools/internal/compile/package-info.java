/** From a rule's text to a rule base, or to diagnostics that point into the template. */
@NullMarked
package org.fovea.drools.internal.compile;

import org.jspecify.annotations.NullMarked;
