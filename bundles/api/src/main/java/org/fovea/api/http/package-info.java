/** HTTP for optional bundles: routes on the server's one listener, and posts to other servers. */
@NullMarked
package org.fovea.api.http;

import org.jspecify.annotations.NullMarked;
