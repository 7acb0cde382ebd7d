package org.fovea.web.internal.http;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.fovea.api.results.OutputFormat;

/** An answer, yet to be sent. */
public final class Reply {
    private final int status;
    private final Map<String, String> headers = new LinkedHashMap<>();
    private final Sender sender;
    private boolean prompt = true;

    private Reply(int status, Sender sender) {
        this.status = status;
        this.sender = sender;
    }

    /** Writes a body bit by bit, on the request's thread. A write waits for the client. */
    @FunctionalInterface
    public interface Writer {
        void writeTo(OutputStream out) throws IOException, InterruptedException;
    }

    @FunctionalInterface
    private interface Sender {
        void send(Response response, Callback done);
    }

    public static Reply noContent() {
        return empty(204);
    }

    static Reply empty(int status) {
        return new Reply(status, (response, done) -> done.succeeded());
    }

    /** Spares the body a client that has this version of it. */
    public static Reply tagged(Exchange exchange, String type, byte[] body, String version) {
        String tag = '"' + version + '"';
        boolean known = exchange.header("If-None-Match").orElse("").contains(tag);
        return (known ? empty(304) : bytes(200, type, body)).header("ETag", tag);
    }

    public static Reply json(int status, Object value) {
        return bytes(status, "application/json", Json.bytes(value));
    }

    public static <T> Reply list(Collection<T> elements, Function<T, Json> view) {
        return json(200, elements.stream().map(view).toList());
    }

    public static Reply bytes(int status, String type, byte[] body) {
        return new Reply(status, (response, done) -> {
                    response.getHeaders().put(HttpHeader.CONTENT_LENGTH, body.length);
                    response.write(true, ByteBuffer.wrap(body), done);
                })
                .header("Content-Type", type);
    }

    /** The writer is always called, so it may release what the route has taken. */
    public static Reply stream(String type, Writer writer) {
        return new Reply(200, (response, done) -> {
                    try {
                        OutputStream out = Content.Sink.asOutputStream(response);
                        writer.writeTo(out);
                        out.close();
                        done.succeeded();
                    } catch (IOException e) {
                        done.failed(e);
                    } catch (InterruptedException e) {
                        Thread.currentThread().interrupt();
                        done.failed(e);
                    }
                })
                .header("Content-Type", type);
    }

    public Reply header(String name, String value) {
        headers.put(name, value);
        return this;
    }

    void withoutBrowserPrompt() {
        prompt = false;
    }

    boolean isRefusal() {
        return status >= 400;
    }

    void send(Response response, Callback done) {
        response.setStatus(status);
        HttpFields.Mutable fields = response.getHeaders();
        fields.put("Fovea-Version", OutputFormat.VERSION);
        fields.put(HttpHeader.CACHE_CONTROL, "no-store");
        // Answers quote what users sent, which a browser must never run.
        fields.put("X-Content-Type-Options", "nosniff");
        fields.put("Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'");
        fields.put("Cross-Origin-Resource-Policy", "same-origin");
        headers.forEach(fields::put);
        if (status == 401) {
            fields.add(HttpHeader.WWW_AUTHENTICATE, "Bearer realm=\"Fovea\"");
        }
        if (status == 401 && prompt) {
            fields.add(HttpHeader.WWW_AUTHENTICATE, "Basic realm=\"Fovea\", charset=\"UTF-8\"");
        }
        sender.send(response, done);
    }
}
