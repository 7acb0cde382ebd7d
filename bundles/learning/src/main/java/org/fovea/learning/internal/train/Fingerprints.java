package org.fovea.learning.internal.train;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.fovea.api.learning.Examples;
import org.fovea.api.source.Document;

/** Tells examples again by their values: however their file was saved or sorted, and whatever was added around them. */
final class Fingerprints {
    private final Examples examples;

    /** The hashes of the rows before each, added up. */
    private final long[] sums;

    Fingerprints(Examples examples) {
        this.examples = examples;
        this.sums = new long[examples.rows().size() + 1];
        MessageDigest digest = Document.newDigest();
        for (int row = 0; row < size(); row++) {
            examples.rows().get(row).forEach(value -> add(value, digest));
            add(examples.targets().isEmpty() ? "" : examples.targets().get(row), digest);
            sums[row + 1] = sums[row] + ByteBuffer.wrap(digest.digest()).getLong();
        }
    }

    private static void add(Object value, MessageDigest digest) {
        // Java's decimal spelling of a double differs between its versions.
        String text = value instanceof Double number ? Double.toHexString(number) : value.toString();
        digest.update((text + "\n").getBytes(StandardCharsets.UTF_8));
    }

    Examples examples() {
        return examples;
    }

    int size() {
        return sums.length - 1;
    }

    long ofRow(int row) {
        return sums[row + 1] - sums[row];
    }

    String ofAll() {
        return HexFormat.of().toHexDigits(sums[size()]);
    }

    /** Where so many rows with this fingerprint begin. */
    OptionalInt find(String fingerprint, int count) {
        long wanted = HexFormat.fromHexDigitsToLong(fingerprint);
        return count < 1
                ? OptionalInt.empty()
                : IntStream.rangeClosed(0, size() - count)
                        .filter(from -> sums[from + count] - sums[from] == wanted)
                        .findFirst();
    }
}
