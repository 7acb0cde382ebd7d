/** {@code fovea serve} and {@code fovea shell}: what happens around a server's Karaf, outside its framework. */
@NullMarked
package org.fovea.host.internal;

import org.jspecify.annotations.NullMarked;
