package org.fovea.folders.internal.out;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.fovea.folders.internal.out.StoredLines.Line;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes a file that is not as its mark says an unbroken run of the store's lines again, by comparing the two. */
final class Repair {
    private static final Logger LOG = LoggerFactory.getLogger(Repair.class);

    private final Path file;
    private final StoredLines stored;

    Repair(Path file, StoredLines stored) {
        this.file = file;
        this.stored = stored;
    }

    /** Keeps what agrees, completes a torn last line, and moves anything else to a file of its own. */
    Mark from(Mark last) throws IOException {
        Mark mark = stored.emptyFileAfter(origin(last));
        byte[] rest = {};
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            long size = Files.size(file);
            for (List<Line> page = stored.page(mark.number()); !page.isEmpty(); page = stored.page(mark.number())) {
                Mark agreed = mark;
                for (Line line : page) {
                    byte[] expected = line.bytes();
                    byte[] actual = in.readNBytes(expected.length);
                    if (actual.length == 0 || !startsWith(expected, actual)) {
                        break;
                    }
                    rest = Arrays.copyOfRange(expected, actual.length, expected.length);
                    agreed = agreed.after(line.number(), expected);
                }
                mark = agreed;
                if (mark.number() != page.get(page.size() - 1).number() || mark.length() >= size) {
                    break;
                }
            }
        }
        if (rest.length > 0) {
            try (FileOutputStream out = new FileOutputStream(file.toFile(), true)) {
                out.write(rest);
            }
        } else if (Files.size(file) > mark.length()) {
            cutAt(mark.length());
        }
        return mark;
    }

    /** The entry after which the file begins. Two lines can be equal, so the mark is asked first. */
    private long origin(Mark last) throws IOException {
        byte[] first = firstLine();
        for (long origin : new long[] {last.origin(), last.number()}) {
            if (stored.page(origin).stream().limit(1).anyMatch(line -> startsWith(line.bytes(), first))) {
                return origin;
            }
        }
        return stored.after(0)
                .filter(line -> Arrays.equals(line.bytes(), first))
                .findFirst()
                .map(line -> line.number() - 1)
                .orElse(last.origin());
    }

    private byte[] firstLine() throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            // No line of a log holds a zero, but a file that lost its content in a power cut has nothing else.
            for (int next = in.read(); next >= 0; next = next == '\n' || next == 0 ? -1 : in.read()) {
                line.write(next);
            }
        }
        return line.toByteArray();
    }

    private void cutAt(long length) throws IOException {
        Path aside = Stream.iterate(1, number -> number + 1)
                .map(number -> file.resolveSibling(file.getFileName() + ".cut-" + number))
                .filter(name -> !Files.exists(name))
                .findFirst()
                .orElseThrow();
        try (InputStream in = Files.newInputStream(file)) {
            in.skipNBytes(length);
            Files.copy(in, aside);
        } catch (IOException e) {
            Files.deleteIfExists(aside);
            throw e;
        }
        try (RandomAccessFile out = new RandomAccessFile(file.toFile(), "rw")) {
            out.setLength(length);
        }
        LOG.warn("From byte {} on, {} differed from the store; that part is now in {}", length, file, aside);
    }

    private static boolean startsWith(byte[] whole, byte[] start) {
        return start.length <= whole.length && Arrays.equals(whole, 0, start.length, start, 0, start.length);
    }
}
