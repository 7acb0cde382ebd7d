package org.fovea.wire;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads what an {@link Encoder} wrote. */
public final class Decoder {
    private final List<String> texts = new ArrayList<>();
    private final ByteBuffer bytes;
    private final boolean unmodifiable;

    public Decoder(byte[] bytes) {
        this(bytes, false);
    }

    private Decoder(byte[] bytes, boolean unmodifiable) {
        this.bytes = ByteBuffer.wrap(bytes);
        this.unmodifiable = unmodifiable;
    }

    /** For what many readers share, such as events: its plain lists and maps cannot be changed. */
    public static Decoder unmodifiable(byte[] bytes) {
        return new Decoder(bytes, true);
    }

    boolean isUnmodifiable() {
        return unmodifiable;
    }

    public long number() {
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

    public int count() {
        return Math.toIntExact(number());
    }

    public double real() {
        return bytes.getDouble();
    }

    public boolean flag() {
        return number() != 0;
    }

    public String text() {
        int length = count();
        if (length < 0) {
            return texts.get(-1 - length);
        }
        char[] characters = new char[fitting(length)];
        for (int i = 0; i < length; i++) {
            characters[i] = (char) (number() + 64);
        }
        String text = new String(characters);
        texts.add(text);
        return text;
    }

    public byte[] bytes() {
        byte[] value = new byte[fitting(count())];
        bytes.get(value);
        return value;
    }

    /** A count of things that take a byte or more each, so that damaged input cannot ask for all memory. */
    int fitting(int count) {
        if (count < 0 || count > bytes.remaining()) {
            throw new IllegalArgumentException("the data is damaged: it ends before its " + count + " parts do");
        }
        return count;
    }

    public <T> @Nullable T optional(Supplier<T> read) {
        return flag() ? read.get() : null;
    }

    public <T> List<T> list(Supplier<T> read) {
        List<T> members = new ArrayList<>();
        for (int left = count(); left > 0; left--) {
            members.add(read.get());
        }
        return List.copyOf(members);
    }
}
