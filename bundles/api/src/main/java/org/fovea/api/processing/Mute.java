package org.fovea.api.processing;

/**
 * Keeps a node's indications from counting. One is ignored if all of its nodes are muted.
 *
 * @param node its IRI
 * @param until the event time at which the mute ends; {@link #FOREVER} if it lasts until it is lifted
 */
public record Mute(String node, long until, String reason) {
    public static final long FOREVER = Long.MAX_VALUE;
}
