/** The functions of link-failure.sptl. Rates are packets per second, and times Unix seconds. */
@NullMarked
package org.fovea.telco.internal.links;

import org.jspecify.annotations.NullMarked;
