package org.fovea.flink.link;

/** Sends messages whole and in order, or loses them. Any thread. */
public interface Link extends AutoCloseable {
    void send(byte[] message);

    @Override
    void close();
}
