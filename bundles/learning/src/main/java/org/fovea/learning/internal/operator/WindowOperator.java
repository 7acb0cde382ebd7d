package org.fovea.learning.internal.operator;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.fovea.api.learning.Setting;
import org.fovea.api.learning.StreamOperator;
import org.fovea.api.results.Output;
import org.fovea.api.template.Formula;
import org.jspecify.annotations.Nullable;

/** Aggregates over sliding, tumbling and gap windows, by time or by count, for each key apart. */
public final class WindowOperator implements StreamOperator {
    private static final int MOST_EVENTS = 1_000_000;

    @Override
    public String name() {
        return "window";
    }

    @Override
    public Plan init(Setting settings, Context context) {
        settings.only("key", "range", "slide", "aggregate");
        Setting range = settings.require("range");
        boolean counts = isCount(range);
        long size = length(range, counts);
        long slide = settings.find("slide").map(step -> length(step, counts)).orElse(0L);
        List<Aggregate> aggregates = new ArrayList<>();
        settings.require("aggregate")
                .entries()
                .forEach((name, call) -> aggregates.add(Aggregate.read(name, call, context)));
        if (aggregates.isEmpty()) {
            throw settings.require("aggregate").error("name at least one, as in mean: average(value)");
        }
        return new Windows(context, Values.keyOf(settings, context), counts, size, slide, aggregates);
    }

    private static boolean isCount(Setting length) {
        return length.text().matches("\\d{1,9} ?events?");
    }

    private static long length(Setting length, boolean counts) {
        if (isCount(length) != counts || length.text().matches("[\\d.]+")) {
            throw length.error("range and slide are both durations, such as 10m, or both counts, such as 20 events");
        }
        long value = counts ? Long.parseLong(length.text().replaceAll("\\D", "")) : length.millis();
        if (counts && (value == 0 || value > MOST_EVENTS)) {
            throw length.error("expected from 1 to " + MOST_EVENTS + " events");
        }
        return value;
    }

    /**
     * Windows start at the multiples of the slide: of Unix time, or of a key's count of events.
     *
     * @param slide 0 if a window ends with each event
     */
    record Windows(Context context, Formula key, boolean counts, long range, long slide, List<Aggregate> aggregates)
            implements Plan {
        @Override
        public List<String> fields() {
            return Stream.concat(aggregates.stream().map(Aggregate::name), Stream.of("start", "end", "partial"))
                    .toList();
        }

        @Override
        public Instance open(Output output, @Nullable Object state) {
            return new RunningWindows(this, output, state);
        }

        /** The end of the first window that ends after a position. */
        long endAfter(long position) {
            return (Math.floorDiv(position - range, slide) + 1) * slide + range;
        }

        boolean isInGap(long position) {
            return slide > 0 && Math.floorMod(position, slide) >= range;
        }
    }
}
