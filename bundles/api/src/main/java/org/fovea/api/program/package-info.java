/**
 * Programs: documents other than templates that run as stateful operators on the one schedule and event clock.
 *
 * <p>The work of one instant goes in this order:
 *
 * <ol>
 *   <li>Timers, once the watermark has reached the instant.
 *   <li>The rounds of templates whose frames end there.
 *   <li>Readings and business events in order of arrival, once the watermark has passed the instant.
 *   <li>The indications raised then, and the rounds that these make due.
 * </ol>
 *
 * <p>A result or a published event reaches the programs that read it at once: first in, first out, after the call that
 * made it has returned, and before the next piece of work. Programs that get the same event, or wake at the same time,
 * go by dependency and then by name. How events are cut into batches changes nothing.
 */
@NullMarked
package org.fovea.api.program;

import org.jspecify.annotations.NullMarked;
