package org.fovea.streams.internal.text;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * What the first bytes of a file or a message tell.
 *
 * @param bits the first byte is the highest; zeros fill up for a shorter input
 */
public record Signature(int bits, boolean complete) {
    static final int BYTES = Integer.BYTES;

    public static Signature of(byte[] start) {
        int bits = 0;
        for (int i = 0; i < BYTES; i++) {
            bits = bits << Byte.SIZE | (i < start.length ? start[i] & 0xff : 0);
        }
        return new Signature(bits, start.length >= BYTES);
    }

    public boolean isGzip() {
        return bits >>> 16 == 0x1f8b;
    }

    /** Zip, an old workbook, Parquet, Zstandard, xz or bzip2. */
    public boolean isBinary() {
        return switch (bits) {
            case 0x504b0304, 0xd0cf11e0, 0x50415231, 0x28b52ffd, 0xfd377a58 -> true;
            default -> bits >>> 4 == 0x425a683;
        };
    }

    /** What a byte-order mark says; else what is given; else UTF-16 where it looks so; else null. */
    public @Nullable Charset encoding(@Nullable Charset given) {
        if (bits >>> 8 == 0xefbbbf) {
            return StandardCharsets.UTF_8;
        }
        if (complete && (bits == 0xfffe0000 || bits == 0x0000feff)) {
            return Charset.forName("UTF-32");
        }
        if (bits >>> 16 == 0xfffe || bits >>> 16 == 0xfeff) {
            return StandardCharsets.UTF_16;
        }
        if (given != null || !complete) {
            return given;
        }
        if ((bits & 0xff00ff00) == 0) {
            return StandardCharsets.UTF_16BE;
        }
        return (bits & 0x00ff00ff) == 0 ? StandardCharsets.UTF_16LE : null;
    }
}
