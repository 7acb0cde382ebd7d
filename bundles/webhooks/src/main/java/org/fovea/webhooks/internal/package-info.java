/** Webhooks. */
@NullMarked
package org.fovea.webhooks.internal;

import org.jspecify.annotations.NullMarked;
