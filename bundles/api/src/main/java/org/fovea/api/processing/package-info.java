/** The managers that run the phases. Calls between them are coarse and pass values. */
@NullMarked
package org.fovea.api.processing;

import org.jspecify.annotations.NullMarked;
