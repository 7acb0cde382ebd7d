/** How events and state are spelt in the store. A change here needs a new store version and a migration. */
@NullMarked
package org.fovea.live.internal.format;

import org.jspecify.annotations.NullMarked;
