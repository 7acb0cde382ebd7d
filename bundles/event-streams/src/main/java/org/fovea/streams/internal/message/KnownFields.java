package org.fovea.streams.internal.message;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.fovea.streams.internal.read.SharedNames;
import org.jspecify.annotations.Nullable;

/** Remembers headers and sets of JSON keys, as working one out costs more than reading a row. Any thread. */
final class KnownFields {
    private static final int MOST = 1000;
    private static final int LONGEST = 2000;

    private final Map<List<String>, Fields> known = new ConcurrentHashMap<>();

    private final SharedNames streams;

    KnownFields(SharedNames streams) {
        this.streams = streams;
    }

    Fields ofKeys(List<String> keys) {
        Fields fields = known.get(keys);
        return fields == null ? learn(keys) : fields;
    }

    /** Null if the cells are no header. */
    @Nullable
    Fields ofHeader(List<String> cells) {
        Fields fields = known.get(cells);
        // What is usable names a time and more, so it is a header.
        if (fields != null && fields.isUsable()) {
            return fields;
        }
        return Fields.areNamedBy(cells) || streams.business(cells) != null ? learn(cells) : null;
    }

    private Fields learn(List<String> names) {
        Fields fields = Fields.of(names, streams.business(names));
        if (known.size() >= MOST) {
            known.clear();
        }
        if (names.size() + names.stream().mapToLong(String::length).sum() <= LONGEST) {
            known.put(List.copyOf(names), fields);
        }
        return fields;
    }
}
