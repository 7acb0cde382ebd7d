package org.fovea.host.internal;

import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Finds loopback ports for processes that are yet to start, and that must get them again after a restart. They lie below
 * the range from which systems number outgoing connections, so none of those takes one meanwhile.
 */
final class FreePorts implements AutoCloseable {
    private static final int FIRST = 20_000;
    private static final int COUNT = 12_000;

    private final List<ServerSocket> held = new ArrayList<>();
    private final int spokenFor;

    FreePorts(int spokenFor) {
        this.spokenFor = spokenFor;
    }

    int take() throws IOException {
        int start = ThreadLocalRandom.current().nextInt(COUNT);
        for (int i = 0; i < COUNT; i++) {
            int port = FIRST + (start + i) % COUNT;
            if (port != spokenFor && hold(port)) {
                return port;
            }
        }
        throw new IOException("no port from " + FIRST + " to " + (FIRST + COUNT - 1) + " is free");
    }

    private boolean hold(int port) throws IOException {
        try {
            return held.add(new ServerSocket(port, 1, InetAddress.getLoopbackAddress()));
        } catch (BindException taken) {
            return false;
        }
    }

    @Override
    public void close() throws IOException {
        for (ServerSocket socket : held) {
            socket.close();
        }
    }
}
