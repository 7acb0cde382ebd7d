package org.fovea.itests.karaf;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;

/** As much STOMP as a test needs, so that no client library has to go into the Karaf. */
final class StompClient implements AutoCloseable {
    private final Socket socket;

    StompClient(int port) throws IOException {
        socket = new Socket(InetAddress.getLoopbackAddress(), port);
        socket.setSoTimeout(120_000);
        write("CONNECT\n\n");
        await("CONNECTED");
    }

    void subscribe(String topic) throws IOException {
        write("SUBSCRIBE\ndestination:/topic/" + topic + "\nreceipt:1\n\n");
        await("RECEIPT");
    }

    void send(String topic, String body) throws IOException {
        write("SEND\ndestination:/topic/" + topic + "\n\n" + body);
    }

    String receive() throws IOException {
        String frame = await("MESSAGE");
        return frame.substring(frame.indexOf("\n\n") + 2);
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }

    private void write(String frame) throws IOException {
        socket.getOutputStream().write((frame + "\0").getBytes(StandardCharsets.UTF_8));
    }

    private String await(String command) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        InputStream in = socket.getInputStream();
        for (int next = in.read(); next != 0; next = in.read()) {
            if (next < 0) {
                throw new EOFException();
            }
            bytes.write(next);
        }
        String frame = bytes.toString(StandardCharsets.UTF_8).stripLeading();
        if (!frame.startsWith(command)) {
            throw new IOException("expected " + command + ", but got " + frame);
        }
        return frame;
    }
}
