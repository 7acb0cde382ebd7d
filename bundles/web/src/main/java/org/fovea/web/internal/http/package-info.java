/** What all routes share: routing, logins, limits, and reading and writing JSON. */
@NullMarked
package org.fovea.web.internal.http;

import org.jspecify.annotations.NullMarked;
