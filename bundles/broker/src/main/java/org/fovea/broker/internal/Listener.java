package org.fovea.broker.internal;

import java.net.URI;
import org.fovea.api.live.Endpoint;

/** An open port of the broker. */
record Listener(String protocol, URI address) implements Endpoint {}
