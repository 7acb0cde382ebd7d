package org.fovea.streams.internal.store;

import java.util.Collection;
import java.util.Map;
import org.fovea.api.events.Event;
import org.fovea.wire.Decoder;
import org.fovea.wire.Encoder;
import org.fovea.wire.PlainFormat;
import org.jspecify.annotations.Nullable;

/** The texts and records of spilled events. Their bytes need no version, since they end with the process. */
final class Payloads {
    private static final byte[] NONE = {};

    private Payloads() {}

    /** Roughly how many plain events take as much memory. */
    static long weight(@Nullable Object payload) {
        if (payload instanceof String text) {
            return 4L + text.length() / 8;
        }
        if (payload instanceof Event event) {
            return 8 + weight(event.payload());
        }
        if (payload instanceof Map<?, ?> fields) {
            long sum = 16;
            for (Map.Entry<?, ?> field : fields.entrySet()) {
                sum += weight(field.getKey()) + weight(field.getValue());
            }
            return sum;
        }
        if (payload instanceof Collection<?> items) {
            long sum = 4;
            for (Object item : items) {
                sum += weight(item);
            }
            return sum;
        }
        return 2;
    }

    static byte[] encode(Chunk chunk, int from, int to) {
        if (chunk.payloads == null) {
            return NONE;
        }
        Encoder out = new Encoder();
        for (int i = from; i < to; i++) {
            PlainFormat.write(out, chunk.payload(i));
        }
        return out.toBytes();
    }

    /** The chunk has its events already. */
    static void decode(byte[] bytes, Chunk into) {
        if (bytes.length == 0) {
            return;
        }
        Decoder in = Decoder.unmodifiable(bytes);
        for (int i = 0; i < into.size; i++) {
            Object payload = PlainFormat.read(in);
            if (payload != null) {
                into.keep(payload, i);
            }
        }
    }
}
