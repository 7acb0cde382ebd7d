package org.fovea.player.internal;

/**
 * What is settled when a play begins, and must be the same after a restart.
 *
 * @param run sets this play's idempotency keys apart from those of earlier ones
 * @param content a hash of the recording's files
 * @param began by the clock
 * @param first the time of the first event, as recorded
 * @param shift what is added to each time
 * @param slot the span of recorded time whose events share a key
 */
record Plan(String run, String content, long began, long first, long shift, long slot, long events) {}
