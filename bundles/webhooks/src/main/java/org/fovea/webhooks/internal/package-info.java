/** Sends output to other servers by HTTP. */
@NullMarked
package org.fovea.webhooks.internal;

import org.jspecify.annotations.NullMarked;
