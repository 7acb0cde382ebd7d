/** What an event costs a rule application. */
@NullMarked
package org.fovea.benchmarks.rules;

import org.jspecify.annotations.NullMarked;
