/** Plain data, as it comes in requests and lies in the store. */
@NullMarked
package org.fovea.desk.internal.data;

import org.jspecify.annotations.NullMarked;
