/** Results as GeoJSON and CSV. */
@NullMarked
package org.fovea.report.internal.export;

import org.jspecify.annotations.NullMarked;
