package org.fovea.report.internal.sample;

import java.util.Collection;
import java.util.Map;
import org.fovea.api.results.Output;
import org.jspecify.annotations.Nullable;

/** A rough measure of the room that output takes, in memory and in a page: a number or a name weighs 1. */
final class Weight {
    private static final int LINE = 8;
    private static final int CHARACTERS = 32;

    private Weight() {}

    static long of(Output output) {
        if (output instanceof Output.Result result) {
            return LINE + ofValue(result.values());
        }
        if (output instanceof Output.Requested requested) {
            return (long) LINE
                    + requested.request().locked().size()
                    + requested.request().focus().size();
        }
        return LINE
                + (output instanceof Output.Classified classified
                        ? classified.indication().nodes().size()
                        : 0L);
    }

    private static long ofValue(@Nullable Object value) {
        long weight = 1;
        if (value instanceof Map<?, ?> map) {
            weight += map.size() + ofValue(map.values());
        } else if (value instanceof Collection<?> members) {
            for (Object member : members) {
                weight += ofValue(member);
            }
        } else if (value instanceof String text) {
            weight += text.length() / CHARACTERS;
        }
        return weight;
    }
}
