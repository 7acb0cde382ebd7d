package org.fovea.score.internal.input;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SavedText;
import org.fovea.api.source.SourcePosition;

/** Reads a whole file, gzipped or not. */
final class TextFiles {
    private static final int MOST_MEGABYTES = 1024;
    private static final int MOST_BYTES = MOST_MEGABYTES << 20;

    private TextFiles() {}

    static String read(Path file) {
        try (InputStream stored = new BufferedInputStream(Files.newInputStream(file))) {
            stored.mark(2);
            boolean zipped = (stored.read() | (stored.read() << Byte.SIZE)) == GZIPInputStream.GZIP_MAGIC;
            stored.reset();
            byte[] bytes = (zipped ? new GZIPInputStream(stored) : stored).readNBytes(MOST_BYTES);
            if (bytes.length == MOST_BYTES) {
                throw new InputException(
                        SourcePosition.of(file.toString()),
                        "too-large",
                        "a file to score must be smaller than " + MOST_MEGABYTES + " MB");
            }
            return SavedText.decode(bytes);
        } catch (IOException e) {
            throw InputException.unreadable(file, e);
        }
    }
}
