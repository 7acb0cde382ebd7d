package org.fovea.api.processing;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Adds up the time spent in each stage of a run, for its summary alone. One thread. */
public final class Stopwatch {
    private final LongSupplier nanos;
    private final Map<String, Duration> stages = new LinkedHashMap<>();

    public Stopwatch(LongSupplier nanos) {
        this.nanos = nanos;
    }

    public <T extends @Nullable Object> T get(String stage, Supplier<T> work) {
        long start = nanos.getAsLong();
        T result = work.get();
        stages.merge(stage, Duration.ofNanos(nanos.getAsLong() - start), Duration::plus);
        return result;
    }

    public void run(String stage, Runnable work) {
        get(stage, () -> {
            work.run();
            return stage;
        });
    }

    /** In order of first use. */
    public Map<String, Duration> stages() {
        return new LinkedHashMap<>(stages);
    }
}
