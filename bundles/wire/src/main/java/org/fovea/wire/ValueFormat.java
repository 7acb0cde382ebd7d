package org.fovea.wire;

import java.lang.reflect.Type;
import java.nio.BufferUnderflowException;
import org.jspecify.annotations.Nullable;

/**
 * Whole messages that each hold one value of a declared type: records, sealed interfaces, enums, collections and the
 * model's values. The bytes name no class. They carry a checksum of the type's shape, so a release in which a record
 * has other parts refuses them. Any thread.
 */
public final class ValueFormat<T> {
    private final Codec codec;

    private ValueFormat(Type type) {
        codec = Codecs.of(type);
    }

    /** Throws an IllegalArgumentException if the type is not made of values alone. */
    public static <T> ValueFormat<T> of(Class<T> type) {
        return new ValueFormat<>(type);
    }

    /** For a type that is known only by reflection. */
    public static ValueFormat<Object> ofType(Type type) {
        return new ValueFormat<>(type);
    }

    public byte[] write(@Nullable T value) {
        return Wire.message(out -> {
            out.number(codec.shape());
            codec.write(out, value);
        });
    }

    /** Throws an IllegalArgumentException if the message is damaged, or from another release. */
    public T read(byte[] message) {
        T value = readOrNull(message);
        if (value == null) {
            throw new IllegalArgumentException("this message is empty");
        }
        return value;
    }

    @SuppressWarnings("unchecked") // The codec was made from this very type.
    public @Nullable T readOrNull(byte[] message) {
        try {
            Decoder in = Wire.open(message);
            if (in.number() != codec.shape()) {
                throw new IllegalArgumentException(
                        "this message has another shape than expected; run one release everywhere");
            }
            return (T) codec.read(in);
        } catch (BufferUnderflowException
                | IndexOutOfBoundsException
                | ArithmeticException
                | NullPointerException
                | ClassCastException e) {
            throw new IllegalArgumentException("this message is damaged", e);
        }
    }
}
