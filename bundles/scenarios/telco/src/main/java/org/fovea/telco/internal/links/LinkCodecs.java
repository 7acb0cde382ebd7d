package org.fovea.telco.internal.links;

import java.util.List;
import java.util.function.Function;
import org.fovea.api.functions.ValueCodec;

/** Lets what a trace has found stay in its context from one hop to the next. */
final class LinkCodecs {
    static final List<ValueCodec<?>> ALL = List.of(
            new Codec<>(
                    Change.class,
                    it -> List.of(
                            it.port(), it.direction(), it.before(), it.after(), it.noise(), it.readings(), it.silent()),
                    it -> new Change(
                            (String) it.get(0),
                            (String) it.get(1),
                            number(it, 2),
                            number(it, 3),
                            number(it, 4),
                            (int) number(it, 5),
                            (Boolean) it.get(6))),
            new Codec<>(
                    DownReport.class,
                    it -> List.of(it.port(), it.kind(), it.state(), it.time()),
                    it -> new DownReport((String) it.get(0), (String) it.get(1), (String) it.get(2), number(it, 3))));

    private LinkCodecs() {}

    private static double number(List<?> fields, int index) {
        return ((Number) fields.get(index)).doubleValue();
    }

    private record Codec<T>(Class<T> type, Function<T, List<Object>> fields, Function<List<?>, T> value)
            implements ValueCodec<T> {
        @Override
        public Object encode(T it) {
            return fields.apply(it);
        }

        @Override
        public T decode(Object data) {
            return value.apply((List<?>) data);
        }
    }
}
