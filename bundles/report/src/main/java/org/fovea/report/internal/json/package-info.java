/** JSON as plain data. */
@NullMarked
package org.fovea.report.internal.json;

import org.jspecify.annotations.NullMarked;
