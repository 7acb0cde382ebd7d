/**
 * The subscriptions of the Sensor Event Service, as one program. It goes by order of arrival, and its clock is the time
 * that each message bears. Messages are journalled, so recovery repeats the same work.
 */
@NullMarked
package org.fovea.eml.internal.service;

import org.jspecify.annotations.NullMarked;
