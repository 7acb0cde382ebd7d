package org.fovea.wire;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes the basic values. Whole numbers take as few bytes as they need, and a text is spelt out only once. */
public final class Encoder {
    private final Map<String, Integer> texts = new HashMap<>();
    private ByteBuffer bytes = ByteBuffer.allocate(256);

    public void number(long value) {
        reserve(10);
        long rest = (value << 1) ^ (value >> 63);
        while ((rest & ~0x7FL) != 0) {
            bytes.put((byte) (rest | 0x80));
            rest >>>= 7;
        }
        bytes.put((byte) rest);
    }

    public void real(double value) {
        reserve(Double.BYTES);
        bytes.putDouble(value);
    }

    public void flag(boolean value) {
        number(value ? 1 : 0);
    }

    /** By character, since UTF-8 would lose half a surrogate pair. */
    public void text(String value) {
        Integer known = texts.putIfAbsent(value, texts.size());
        number(known == null ? value.length() : -1L - known);
        if (known == null) {
            for (int i = 0; i < value.length(); i++) {
                number(value.charAt(i) - 64L);
            }
        }
    }

    public void bytes(byte[] value) {
        number(value.length);
        reserve(value.length);
        bytes.put(value);
    }

    public <T> void optional(@Nullable T value, Consumer<T> write) {
        flag(value != null);
        if (value != null) {
            write.accept(value);
        }
    }

    public <T extends @Nullable Object> void list(Collection<T> members, Consumer<T> write) {
        number(members.size());
        members.forEach(write);
    }

    public byte[] toBytes() {
        return Arrays.copyOf(bytes.array(), bytes.position());
    }

    private void reserve(int count) {
        if (bytes.remaining() < count) {
            bytes = ByteBuffer.allocate(Math.addExact(bytes.capacity(), Math.max(count, bytes.capacity() / 2)))
                    .put(bytes.flip());
        }
    }
}
