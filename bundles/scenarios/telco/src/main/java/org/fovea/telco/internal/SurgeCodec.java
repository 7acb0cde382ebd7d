package org.fovea.telco.internal;

import java.util.Map;
import java.util.Objects;
import org.fovea.api.functions.ValueCodec;

/** Lets surges stay in a context from one hop of a trace to the next. */
final class SurgeCodec implements ValueCodec<Surge> {
    @Override
    public Class<Surge> type() {
        return Surge.class;
    }

    @Override
    public Object encode(Surge surge) {
        return Map.of("port", surge.port(), "rise", surge.rise());
    }

    @Override
    public Surge decode(Object data) {
        Map<?, ?> fields = (Map<?, ?>) data;
        return new Surge(
                (String) Objects.requireNonNull(fields.get("port")),
                ((Number) Objects.requireNonNull(fields.get("rise"))).doubleValue());
    }
}
