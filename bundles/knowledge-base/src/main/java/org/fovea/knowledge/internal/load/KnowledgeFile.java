package org.fovea.knowledge.internal.load;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.zip.CRC32C;
import java.util.zip.GZIPInputStream;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SavedText;
import org.fovea.api.source.SourcePosition;
import org.fovea.knowledge.internal.graph.Lazy;

/** The content of one file, unpacked if it was gzipped. */
final class KnowledgeFile {
    private static final int MAX_MEGABYTES = 512;

    private final String name;
    private final byte[] bytes;
    private final Lazy<String> text;

    private KnowledgeFile(String name, byte[] bytes) {
        this.name = name;
        this.bytes = bytes;
        this.text = new Lazy<>(() -> SavedText.decode(bytes));
    }

    static KnowledgeFile read(Path path) {
        try (InputStream raw = new BufferedInputStream(Files.newInputStream(path))) {
            return unpack(path.toString(), raw);
        } catch (IOException e) {
            throw InputException.unreadable(path, e);
        }
    }

    static KnowledgeFile read(Document document) {
        try {
            InputStream raw = new ByteArrayInputStream(document.content());
            return isGzip(raw) || document.content().length > MAX_MEGABYTES << 20
                    ? unpack(document.name(), raw)
                    : new KnowledgeFile(document.name(), document.content());
        } catch (IOException e) {
            throw new InputException(
                    SourcePosition.of(document.name()), "unreadable-file", "cannot be read: its gzip data is damaged");
        }
    }

    private static KnowledgeFile unpack(String name, InputStream raw) throws IOException {
        try (InputStream in = isGzip(raw) ? new GZIPInputStream(raw) : raw) {
            byte[] bytes = in.readNBytes(MAX_MEGABYTES << 20);
            if (in.read() >= 0) {
                throw new InputException(
                        SourcePosition.of(name),
                        "file-too-large",
                        "a knowledge file may hold at most " + MAX_MEGABYTES + " MB; split it into several");
            }
            return new KnowledgeFile(name, bytes);
        }
    }

    /** Gives the content again without holding it meanwhile, unless it came from a pipe. */
    Supplier<Document> rereading(Path path) {
        if (!Files.isRegularFile(path)) {
            Document content = new Document(name, bytes);
            return () -> content;
        }
        long checksum = checksum();
        return () -> {
            KnowledgeFile again = read(path);
            if (again.checksum() != checksum) {
                throw new InputException(
                        SourcePosition.of(again.name), "file-changed", "it has changed since it was loaded");
            }
            return new Document(again.name, again.bytes);
        };
    }

    private long checksum() {
        CRC32C checksum = new CRC32C();
        checksum.update(bytes);
        return checksum.getValue();
    }

    String name() {
        return name;
    }

    /** In lower case, without the dot and without {@code .gz}. */
    String extension() {
        String plain = name.toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "");
        int dot = plain.lastIndexOf('.');
        return dot < 0 ? "" : plain.substring(dot + 1);
    }

    InputStream open() {
        return new ByteArrayInputStream(bytes);
    }

    String text() {
        return text.get();
    }

    /** A line below 1 stands for the file as a whole. */
    SourcePosition positionAt(long line, long column) {
        if (line < 1) {
            return SourcePosition.of(name);
        }
        String sourceLine = text().lines().skip(line - 1).findFirst().orElse(null);
        return new SourcePosition(name, (int) line, (int) Math.max(column, 1), sourceLine);
    }

    private static boolean isGzip(InputStream in) throws IOException {
        in.mark(2);
        int magic = in.read() | (in.read() << 8);
        in.reset();
        return magic == GZIPInputStream.GZIP_MAGIC;
    }
}
