/** Traces a flood or a surge of traffic back to where it enters the network. */
@NullMarked
package org.fovea.telco.internal.dos;

import org.jspecify.annotations.NullMarked;
