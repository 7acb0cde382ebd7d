/** The spatial constructs, which plug in as those of any other bundle do. */
@NullMarked
package org.fovea.eml.internal.spatial;

import org.jspecify.annotations.NullMarked;
