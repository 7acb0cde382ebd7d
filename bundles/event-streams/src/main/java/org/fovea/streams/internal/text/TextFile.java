package org.fovea.streams.internal.text;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PushbackReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.fovea.api.events.Progress;
import org.fovea.api.source.Document;
import org.jspecify.annotations.Nullable;

/** One reading of a file as text: unpacked, decoded and hashed on the way. */
public final class TextFile implements Closeable {
    private static final int BUFFER_BYTES = 1 << 16;
    private static final int LARGE_FILE = 1 << 20;
    private static final int ENOUGH_HEAD = 1 << 16;
    private static final Pattern JSON_LINES = Pattern.compile("(?:\\s*+(?:```|//|#).*+){0,20}+\\s*+\\{\\s*+[\"'}]");
    private static final Pattern JSON_ARRAY = Pattern.compile("\\s*+\\[\\s*+\\{");

    private final Source source;
    private final MessageDigest digest = Document.newDigest();
    private final InputStream raw;
    private InputStream bytes;
    private boolean guessedEncoding;
    private Reader text = Reader.nullReader();
    private String head = "";

    public TextFile(Source source, Progress progress) throws IOException {
        this.source = source;
        long size = Files.size(source.path());
        InputStream hashed = new DigestInputStream(Files.newInputStream(source.path()), digest);
        this.raw =
                new ReportingStream(size > LARGE_FILE ? new ReadAhead(hashed) : hashed, source.name(), size, progress);
        this.bytes = new BufferedInputStream(raw, BUFFER_BYTES);
    }

    /**
     * Reads the first lines.
     *
     * @param encoding for a file without a byte-order mark; null for UTF-16 where it looks so, else UTF-8
     */
    public void start(@Nullable Charset encoding) throws IOException {
        Reader decoded = new InputStreamReader(unpacked(), charset(encoding).newDecoder());
        head = readHead(decoded);
        if (head.isBlank()) {
            throw source.error("empty-file", "this file is empty", null);
        }
        if (JSON_ARRAY.matcher(head).lookingAt()) {
            throw source.error(
                    "unknown-format",
                    "this is a JSON array, but events come as JSON Lines",
                    "write one object on each line, as jq -c '.[]' does");
        }
        PushbackReader whole = new PushbackReader(decoded, head.length());
        whole.unread(head.toCharArray());
        text = whole;
    }

    /** All of the bytes. In place of {@link #start}. */
    public InputStream unpacked() throws IOException {
        if (signature().isGzip()) {
            bytes = new BufferedInputStream(new GZIPInputStream(bytes, BUFFER_BYTES), BUFFER_BYTES);
        }
        return bytes;
    }

    /** The first lines, of which the last may be cut short. */
    public String head() {
        return head;
    }

    /** All of the text, the head included. */
    public Reader text() {
        return text;
    }

    public boolean isJson() {
        return JSON_LINES.matcher(head).lookingAt();
    }

    /** Whether nothing in the file or the options said that it is UTF-8. */
    public boolean guessedEncoding() {
        return guessedEncoding;
    }

    /** The SHA-256 of the file as it is stored. Ends the reading. */
    public String hash() throws IOException {
        raw.transferTo(OutputStream.nullOutputStream());
        return HexFormat.of().formatHex(digest.digest());
    }

    @Override
    public void close() throws IOException {
        bytes.close();
    }

    private Signature signature() throws IOException {
        bytes.mark(Signature.BYTES);
        Signature signature = Signature.of(bytes.readNBytes(Signature.BYTES));
        bytes.reset();
        return signature;
    }

    private Charset charset(@Nullable Charset given) throws IOException {
        Signature signature = signature();
        if (signature.isBinary()) {
            throw source.error(
                    "unknown-format",
                    "this is a workbook, an archive or another binary file",
                    "save or unpack it as CSV or JSON Lines; only gzip is read packed");
        }
        Charset known = signature.encoding(given);
        guessedEncoding = known == null;
        return known == null ? StandardCharsets.UTF_8 : known;
    }

    /** Takes enough for a long title, or, where lines are very long, for the header and a row. */
    private String readHead(Reader decoded) throws IOException {
        StringBuilder start = new StringBuilder();
        char[] buffer = new char[4096];
        int lines = 0;
        int linesPastEnough = 0;
        int lineStart = 0;
        char last = 0;
        while (lines <= Limits.HEAD_LINES && linesPastEnough < 2) {
            int count = decoded.read(buffer);
            if (count < 0) {
                break;
            }
            for (int i = 0; i < count; i++) {
                if (buffer[i] == '\r' || (buffer[i] == '\n' && last != '\r')) {
                    lines++;
                    lineStart = start.length() + i;
                    linesPastEnough += lineStart > ENOUGH_HEAD ? 1 : 0;
                }
                last = buffer[i];
            }
            start.append(buffer, 0, count);
            if (start.length() - lineStart > Limits.LINE_CHARACTERS) {
                throw Limits.lineTooLong(source.name(), lines + 1L);
            }
        }
        return start.substring(!start.isEmpty() && start.charAt(0) == 0xFEFF ? 1 : 0);
    }
}
