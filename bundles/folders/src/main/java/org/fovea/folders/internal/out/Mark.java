package org.fovea.folders.internal.out;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * How far a log's file has got.
 *
 * @param origin the entry after which the file begins; later than 0 once it has been rotated
 * @param number the last entry written, to this file or an earlier one
 * @param checksum of that entry's line, by which a store that was put back to an earlier state is noticed
 * @param length of the file
 */
record Mark(long origin, long number, long checksum, long length) {
    static final Mark START = new Mark(0, 0, 0, 0);

    private static final String FORMAT = "version=1 origin=%019d number=%019d checksum=%019d length=%019d\n";
    private static final Pattern PATTERN = Pattern.compile(FORMAT.replace("%019d", "([0-8]\\d{18})"));

    /** Null if the file is missing or not of this version. */
    static @Nullable Mark read(Path file) throws IOException {
        try {
            Matcher fields = PATTERN.matcher(Files.readString(file, StandardCharsets.ISO_8859_1));
            return fields.matches()
                    ? new Mark(
                            Long.parseLong(fields.group(1)),
                            Long.parseLong(fields.group(2)),
                            Long.parseLong(fields.group(3)),
                            Long.parseLong(fields.group(4)))
                    : null;
        } catch (NoSuchFileException e) {
            return null;
        }
    }

    static long checksum(byte[] line) {
        CRC32 crc = new CRC32();
        crc.update(line);
        return crc.getValue();
    }

    /** In place and at a fixed size, so that it works on a full disk. */
    void write(Path file) throws IOException {
        byte[] text = String.format(Locale.ROOT, FORMAT, origin, number, checksum, length)
                .getBytes(StandardCharsets.ISO_8859_1);
        try (RandomAccessFile out = new RandomAccessFile(file.toFile(), "rw")) {
            out.write(text);
            out.setLength(text.length);
        }
    }

    Mark after(long entry, byte[] line) {
        return new Mark(origin, entry, checksum(line), length + line.length);
    }

    /** The same position, at the start of a new file. */
    Mark rotated() {
        return new Mark(number, number, checksum, 0);
    }
}
