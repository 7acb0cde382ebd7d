/** MVEL blocks: checked, rewritten into the plain form that MVEL reads reliably, and run. */
@NullMarked
package org.fovea.templates.internal.mvel;

import org.jspecify.annotations.NullMarked;
