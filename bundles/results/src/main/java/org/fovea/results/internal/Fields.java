package org.fovea.results.internal;

import java.util.LinkedHashMap;
import java.util.Map;
import org.fovea.api.model.TimeFrame;
import org.jspecify.annotations.Nullable;

/** A JSON object in the making. Fields keep their order, and null ones are left out. */
final class Fields {
    private final Map<String, @Nullable Object> fields = new LinkedHashMap<>();

    Fields with(String name, @Nullable Object value) {
        if (value != null) {
            fields.put(name, value);
        }
        return this;
    }

    /** Keeps null too. */
    Fields withAny(String name, @Nullable Object value) {
        fields.put(name, value);
        return this;
    }

    Fields with(TimeFrame frame) {
        return with("start", frame.getStartTime()).with("end", frame.getEndTime());
    }

    Map<String, @Nullable Object> toMap() {
        return fields;
    }
}
