package org.fovea.web.internal.http;

import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;
import org.jspecify.annotations.Nullable;

/** Reads request bodies into memory, of which all large ones share a fixed amount. Any thread. */
public final class Uploads {
    /** A body up to this size waits for no one; the number of threads bounds how many there are. */
    private static final int SMALL = 128 * 1024;

    private static final int KILOBYTE = 1024;
    private static final int LEFTOVER = 256 << 20;

    private final Semaphore kilobytes;
    private final int largestShare;
    private final Duration patience;

    public Uploads(long memory, Duration patience) {
        int total = (int) Math.min(memory / KILOBYTE, Integer.MAX_VALUE);
        this.kilobytes = new Semaphore(total, true);
        // One body may need more than there is. Two such fit, so that one slow sender never holds up all others.
        this.largestShare = total / 2;
        this.patience = patience;
    }

    /** A limit on a body's size, and the setting that gives it, if one does. */
    public record Limit(int bytes, @Nullable String setting) {}

    /** One request's share of the memory, until it is closed. */
    final class Share implements AutoCloseable {
        private int held;

        byte[] read(Request request, Limit limit) {
            boolean gzip = isGzip(request.getHeaders().get(HttpHeader.CONTENT_ENCODING));
            long length = request.getLength();
            if (length > limit.bytes()) {
                throw tooLarge(limit);
            }
            try (InputStream sent = Request.asInputStream(request)) {
                try {
                    if (gzip) {
                        return inflate(sent, limit);
                    }
                    return length < 0 ? readUnknown(sent, limit) : readKnown(sent, (int) length);
                } catch (Problem | ZipException e) {
                    // Closing the stream cuts the client off, and one that is still sending would miss the answer.
                    keep(0);
                    sent.skip(LEFTOVER);
                    throw e;
                }
            } catch (IOException e) {
                throw gzip && (e instanceof ZipException || e instanceof EOFException)
                        ? new Problem(400, "bad-gzip", "the body is not whole gzip data", "check Content-Encoding")
                        : new Problem(400, "broken-body", "the body did not arrive whole", "send it again");
            }
        }

        private byte[] inflate(InputStream sent, Limit limit) throws IOException {
            try (InputStream inflated = new GZIPInputStream(new Unending(sent), 16 * KILOBYTE)) {
                return readUnknown(inflated, limit);
            }
        }

        private byte[] readKnown(InputStream in, int length) throws IOException {
            if (length > SMALL) {
                reserve(length);
            }
            byte[] body = new byte[length];
            if (in.readNBytes(body, 0, length) < length || in.read() >= 0) {
                throw new EOFException();
            }
            return body;
        }

        private byte[] readUnknown(InputStream in, Limit limit) throws IOException {
            byte[] start = in.readNBytes(Math.min(SMALL, limit.bytes()) + 1);
            if (start.length > limit.bytes()) {
                throw tooLarge(limit);
            }
            if (start.length <= SMALL) {
                return start;
            }
            // All at once: bodies that grew side by side could each wait for the other's share.
            reserve(limit.bytes());
            byte[] rest = in.readNBytes(limit.bytes() - start.length + 1);
            if (start.length + rest.length > limit.bytes()) {
                throw tooLarge(limit);
            }
            byte[] body = Arrays.copyOf(start, start.length + rest.length);
            System.arraycopy(rest, 0, body, start.length, rest.length);
            keep(Math.min(held, body.length / KILOBYTE));
            return body;
        }

        private void reserve(int bytes) {
            int wanted = Math.min(bytes / KILOBYTE, largestShare);
            try {
                if (kilobytes.tryAcquire(wanted, patience.toMillis(), TimeUnit.MILLISECONDS)) {
                    held = wanted;
                    return;
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
            throw Problem.tryAgain(503, "busy", "too many large bodies are arriving at once", 1);
        }

        private void keep(int still) {
            if (held > still) {
                kilobytes.release(held - still);
                held = still;
            }
        }

        @Override
        public void close() {
            keep(0);
        }
    }

    /** Gzip data may have several members, but Java looks for the next only if bytes are said to be available. */
    private static final class Unending extends FilterInputStream {
        Unending(InputStream in) {
            super(in);
        }

        @Override
        public int available() {
            return 1;
        }

        @Override
        public void close() {
            // The request's stream is closed by whoever opened it.
        }
    }

    Share share() {
        return new Share();
    }

    private static boolean isGzip(@Nullable String encoding) {
        if (encoding == null || encoding.equalsIgnoreCase("identity")) {
            return false;
        }
        if (encoding.equalsIgnoreCase("gzip") || encoding.equalsIgnoreCase("x-gzip")) {
            return true;
        }
        throw new Problem(415, "bad-encoding", "cannot unpack " + Problem.quote(encoding), "send it plain or as gzip")
                .header("Accept-Encoding", "gzip");
    }

    private static Problem tooLarge(Limit limit) {
        return new Problem(
                413,
                "too-large",
                String.format(Locale.ROOT, "the body has more than %,d bytes", limit.bytes()),
                "send it in parts"
                        + (limit.setting() == null ? "" : ", or raise " + limit.setting() + " in org.fovea.web"));
    }
}
