/** Drools behind the rule engine interface. */
@NullMarked
package org.fovea.drools.internal;

import org.jspecify.annotations.NullMarked;
