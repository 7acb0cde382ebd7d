/** What is kept of a run's events and output, in bounded memory. */
@NullMarked
package org.fovea.report.internal.sample;

import org.jspecify.annotations.NullMarked;
