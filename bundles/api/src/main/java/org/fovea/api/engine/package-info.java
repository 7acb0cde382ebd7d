/** What a rule engine implements. Scheduling, interim streams and placeholders are settled before it is called. */
@NullMarked
package org.fovea.api.engine;

import org.jspecify.annotations.NullMarked;
