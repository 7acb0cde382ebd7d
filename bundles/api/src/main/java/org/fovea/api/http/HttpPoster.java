package org.fovea.api.http;

import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Service: posts to other servers. It follows no redirect, discards the answer's body, and does not retry. Any thread.
 * No message quotes a path, a query or a header, since they often hold a secret.
 */
public interface HttpPoster {
    /**
     * Reads an address that a user gave. Throws an IllegalArgumentException that says why, unless it is HTTP or HTTPS
     * and its host is among the {@code hosts} that an administrator has listed in {@code org.fovea.outbound}.
     */
    URI allowed(String url);

    /** The same for an address from the server's own settings, whose host need not be listed. */
    URI configured(String url);

    /** Returns once the receiver has answered 2xx. A host that is not listed, or no longer, fails as well. */
    void post(Post post) throws IOException, InterruptedException;

    /** The same for an address from the server's own settings, whose host need not be listed. */
    void postAsConfigured(Post post) throws IOException, InterruptedException;

    /** The receiver answered, but not with 2xx. */
    final class RefusedException extends IOException {
        private static final long serialVersionUID = 1;

        private final int status;

        public RefusedException(int status) {
            super("the receiver answered " + status
                    + (status / 100 == 3 ? "; redirects are not followed, so set url to the new address" : ""));
            this.status = status;
        }

        /** Whether the message itself is at fault, so that no further try can succeed. */
        public boolean isFinal() {
            return status == 400 || status == 413 || status == 422;
        }
    }

    /**
     * One message.
     *
     * @param id the same on each try, for the header {@code Webhook-Id}
     * @param headers those that go with it, such as {@code Content-Type}
     * @param secret if given, the message is signed with it as Standard Webhooks says
     * @param timeout for the whole exchange
     */
    @SuppressWarnings("ArrayRecordComponent") // It is handed on once, and never compared.
    record Post(
            URI url,
            String id,
            Map<String, String> headers,
            byte[] body,
            @Nullable String secret,
            Duration timeout) {
        /** Unsigned, with a timeout of 10 s. */
        public static Post of(URI url, String id, String contentType, byte[] body) {
            return new Post(url, id, Map.of("Content-Type", contentType), body, null, Duration.ofSeconds(10));
        }

        @Override
        public String toString() {
            return "Post " + id;
        }
    }
}
