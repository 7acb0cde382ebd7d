/** Functions for templates that trace traffic through a network of routers. */
@NullMarked
package org.fovea.telco.internal;

import org.jspecify.annotations.NullMarked;
