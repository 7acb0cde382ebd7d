/** Running rules: one Drools session for each instance. */
@NullMarked
package org.fovea.drools.internal.session;

import org.jspecify.annotations.NullMarked;
