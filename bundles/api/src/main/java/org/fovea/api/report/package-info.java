/** Pictures of a run: the report, and the map that it shares with the console. */
@NullMarked
package org.fovea.api.report;

import org.jspecify.annotations.NullMarked;
