package org.fovea.broker.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** STOMP 1.2 on a bare socket, as a script would speak it. */
public final class StompClient implements AutoCloseable {
    private final Socket socket;
    private final InputStream in;

    public record Frame(String command, Map<String, String> headers, String body) {}

    public StompClient(Socket socket) throws IOException {
        this.socket = socket;
        socket.setSoTimeout((int) Eventually.PATIENCE.toMillis());
        socket.setTcpNoDelay(true);
        in = new BufferedInputStream(socket.getInputStream());
    }

    public StompClient(URI address) throws IOException {
        this(new Socket(address.getHost(), address.getPort()));
    }

    public static StompClient connect(URI address, String token, String... headers) throws IOException {
        StompClient client = new StompClient(address);
        Frame answer = client.logIn("test", token, headers);
        assertThat(answer.command()).as(answer.toString()).isEqualTo("CONNECTED");
        return client;
    }

    public Frame logIn(String name, String password, String... headers) throws IOException {
        write("CONNECT", "", with(headers, "accept-version:1.2", "login:" + name, "passcode:" + password));
        return read();
    }

    /** Returns the receipt or the error. */
    public Frame send(String topic, String body, String... headers) throws IOException {
        return ask("SEND", body, with(headers, "destination:/topic/" + topic));
    }

    public Frame subscribe(String topic, String... headers) throws IOException {
        return ask("SUBSCRIBE", "", with(headers, "id:" + topic, "destination:/topic/" + topic));
    }

    public Frame ask(String command, String body, String... headers) throws IOException {
        write(command, body, with(headers, "receipt:r"));
        return read();
    }

    public void write(String command, String body, String... headers) throws IOException {
        String frame = command + "\n" + String.join("\n", headers) + "\n\n" + body + "\0";
        socket.getOutputStream().write(frame.getBytes(StandardCharsets.UTF_8));
    }

    public Frame read() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (int next = in.read(); next != 0; next = in.read()) {
            if (next < 0) {
                throw new EOFException("the broker hung up");
            }
            bytes.write(next);
        }
        String[] parts = bytes.toString(StandardCharsets.UTF_8).stripLeading().split("\n\n", 2);
        List<String> lines = parts[0].lines().toList();
        Map<String, String> headers = new HashMap<>();
        for (String line : lines.subList(1, lines.size())) {
            String[] header = line.split(":", 2);
            headers.put(header[0], header[1].replace("\\c", ":"));
        }
        return new Frame(lines.get(0), headers, parts[1]);
    }

    private static String[] with(String[] headers, String... more) {
        return Stream.concat(Stream.of(headers), Stream.of(more)).toArray(String[]::new);
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
