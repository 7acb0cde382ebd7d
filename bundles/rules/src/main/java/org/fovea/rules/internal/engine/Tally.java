package org.fovea.rules.internal.engine;

import java.util.Arrays;
import java.util.List;
import org.fovea.rules.internal.type.Saved;
import org.fovea.rules.model.Firings;
import org.jspecify.annotations.Nullable;

/** Counts what one rule does, on all its services. */
final class Tally {
    private long count;
    private @Nullable Long last;
    private long errors;
    private @Nullable String lastError;

    void fired(long time) {
        count++;
        last = time;
    }

    void failed(String problem) {
        errors++;
        lastError = problem;
    }

    Firings shown() {
        return new Firings(count, last, errors, lastError);
    }

    Object save() {
        return Arrays.<@Nullable Object>asList(count, last, errors, lastError);
    }

    void restore(List<?> data) {
        if (!data.isEmpty()) {
            count = Saved.number(data.get(0));
            last = (Long) data.get(1);
            errors = Saved.number(data.get(2));
            lastError = (String) data.get(3);
        }
    }
}
