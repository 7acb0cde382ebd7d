/** Events in column batches, their sources and their history. */
@NullMarked
package org.fovea.api.events;

import org.jspecify.annotations.NullMarked;
