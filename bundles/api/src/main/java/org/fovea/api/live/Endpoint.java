package org.fovea.api.live;

import java.net.URI;

/** Whiteboard service: an address on which this server listens, registered for as long as it does. */
public interface Endpoint {
    /** Such as {@code http}, {@code jms}, {@code mqtt} or {@code stomp}. */
    String protocol();

    URI address();
}
