package org.fovea.telco.internal.dos;

import java.util.List;
import org.fovea.api.functions.ValueCodec;

/** Lets a situation remember what was usual before it began. */
public final class UsualCodec implements ValueCodec<Usual> {
    @Override
    public Class<Usual> type() {
        return Usual.class;
    }

    @Override
    public Object encode(Usual usual) {
        return List.of(usual.level(), usual.noise());
    }

    @Override
    public Usual decode(Object data) {
        List<?> fields = (List<?>) data;
        return new Usual(((Number) fields.get(0)).doubleValue(), ((Number) fields.get(1)).doubleValue());
    }
}
