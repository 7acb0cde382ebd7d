/** Users' files, places in them, and what is wrong there. */
@NullMarked
package org.fovea.api.source;

import org.jspecify.annotations.NullMarked;
