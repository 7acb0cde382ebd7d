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
import java.util.Optional;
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
        Mark mark = compareFrom(anchor(last));
        if (Files.size(file) > mark.length()) {
            cutAt(mark.length());
        }
        return mark;
    }

    /** A place in the file, and the entry after which its lines should go on there. */
    private Mark anchor(Mark last) throws IOException {
        // After a kill, this spares reading the whole file.
        if (stored.agreesWith(last) && follows(last.number(), lineAt(last.length()))) {
            return last;
        }
        byte[] first = lineAt(0);
        // Two lines can be equal, so the mark is asked before the store is searched.
        if (follows(last.origin(), first)) {
            return stored.emptyFileAfter(last.origin());
        }
        Optional<Line> found = stored.after(0)
                .filter(line -> Arrays.equals(line.bytes(), first))
                .findFirst();
        return found.isPresent() ? stored.emptyFileAfter(found.get().number() - 1) : beyondForgottenLines(last);
    }

    /** The file may begin with lines that are past the store's retention. They stay as they are. */
    private Mark beyondForgottenLines(Mark last) throws IOException {
        long offset = 0;
        Optional<Line> oldest = stored.first(0);
        try (InputStream in = open(0)) {
            for (byte[] line = readLine(in); line.length > 0 && line[line.length - 1] == '\n'; line = readLine(in)) {
                if (oldest.isPresent() && Arrays.equals(oldest.get().bytes(), line)) {
                    return new Mark(last.origin(), 0, 0, offset);
                }
                offset += line.length;
            }
        }
        return stored.hasForgotten(last.number())
                ? new Mark(last.origin(), last.number(), last.checksum(), offset)
                : stored.emptyFileAfter(last.origin());
    }

    private Mark compareFrom(Mark start) throws IOException {
        Mark mark = start;
        try (InputStream in = open(start.length())) {
            for (List<Line> page = stored.page(mark.number()); !page.isEmpty(); page = stored.page(mark.number())) {
                for (Line line : page) {
                    byte[] expected = line.bytes();
                    byte[] actual = in.readNBytes(expected.length);
                    if (!startsWith(expected, actual)) {
                        return mark;
                    }
                    mark = mark.after(line.number(), expected);
                    if (actual.length < expected.length) {
                        append(Arrays.copyOfRange(expected, actual.length, expected.length));
                        return mark;
                    }
                }
            }
        }
        return mark;
    }

    private boolean follows(long number, byte[] line) {
        return stored.first(number)
                .filter(next -> startsWith(next.bytes(), line))
                .isPresent();
    }

    /** Empty unless a line begins there. */
    private byte[] lineAt(long offset) throws IOException {
        if (offset >= Files.size(file)) {
            return new byte[0];
        }
        try (InputStream in = open(Math.max(0, offset - 1))) {
            return offset == 0 || in.read() == '\n' ? readLine(in) : new byte[0];
        }
    }

    /** No line of a log holds a zero, but a file that lost its content in a power cut has nothing else. */
    private static byte[] readLine(InputStream in) throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        for (int next = in.read(); next >= 0; next = next == '\n' || next == 0 ? -1 : in.read()) {
            line.write(next);
        }
        return line.toByteArray();
    }

    private InputStream open(long offset) throws IOException {
        InputStream in = Files.newInputStream(file);
        try {
            in.skipNBytes(offset);
            return new BufferedInputStream(in);
        } catch (IOException e) {
            in.close();
            throw e;
        }
    }

    private void append(byte[] bytes) throws IOException {
        try (FileOutputStream out = new FileOutputStream(file.toFile(), true)) {
            out.write(bytes);
        }
    }

    private void cutAt(long length) throws IOException {
        Path aside = Stream.iterate(1, number -> number + 1)
                .map(number -> file.resolveSibling(file.getFileName() + ".cut-" + number))
                .filter(name -> !Files.exists(name))
                .findFirst()
                .orElseThrow();
        try (InputStream in = open(length)) {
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

    /** An empty start does not count. */
    private static boolean startsWith(byte[] whole, byte[] start) {
        return start.length > 0
                && start.length <= whole.length
                && Arrays.equals(whole, 0, start.length, start, 0, start.length);
    }
}
