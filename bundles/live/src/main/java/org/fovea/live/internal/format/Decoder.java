package org.fovea.live.internal.format;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads what an {@link Encoder} wrote. */
final class Decoder {
    private final List<String> texts = new ArrayList<>();
    private final ByteBuffer bytes;

    Decoder(byte[] bytes) {
        this.bytes = ByteBuffer.wrap(bytes);
    }

    long number() {
        long value = 0;
        int shift = 0;
        byte next;
        do {
            next = bytes.get();
            value |= (next & 0x7FL) << shift;
            shift += 7;
        } while (next < 0);
        return (value >>> 1) ^ -(value & 1);
    }

    int count() {
        return Math.toIntExact(number());
    }

    double real() {
        return bytes.getDouble();
    }

    boolean flag() {
        return number() != 0;
    }

    String text() {
        int length = count();
        if (length < 0) {
            return texts.get(-1 - length);
        }
        char[] characters = new char[length];
        for (int i = 0; i < length; i++) {
            characters[i] = (char) (number() + 64);
        }
        String text = new String(characters);
        texts.add(text);
        return text;
    }

    <T> @Nullable T optional(Supplier<T> read) {
        return flag() ? read.get() : null;
    }

    <T> List<T> list(Supplier<T> read) {
        List<T> members = new ArrayList<>();
        for (int left = count(); left > 0; left--) {
            members.add(read.get());
        }
        return List.copyOf(members);
    }
}
