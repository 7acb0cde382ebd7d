package org.fovea.wire;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Writes and reads the values of one type, null included.
 *
 * @param shape a checksum of all that decides how the bytes are laid out
 */
record Codec(int shape, BiConsumer<Encoder, Object> writer, Function<Decoder, @Nullable Object> reader) {
    void write(Encoder out, @Nullable Object value) {
        out.flag(value != null);
        if (value != null) {
            writer.accept(out, value);
        }
    }

    @Nullable
    Object read(Decoder in) {
        return in.flag() ? reader.apply(in) : null;
    }

    static int shapeOf(String kind, List<Codec> parts) {
        return 31 * kind.hashCode() + parts.stream().map(Codec::shape).toList().hashCode();
    }
}
