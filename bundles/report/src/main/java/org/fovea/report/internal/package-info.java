/** Records a run, and writes it as a page. */
@NullMarked
package org.fovea.report.internal;

import org.jspecify.annotations.NullMarked;
