package org.fovea.benchmarks;

import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.fovea.benchmarks.measure.Effort;
import org.fovea.benchmarks.measure.Jmh;
import org.fovea.benchmarks.measure.Sample;
import org.fovea.benchmarks.measure.Table;
import org.fovea.benchmarks.measure.Target;
import org.fovea.benchmarks.measure.Turns;
import org.fovea.benchmarks.watch.Formulation;
import org.fovea.benchmarks.watch.Rule;
import org.fovea.benchmarks.watch.TwoThreads;
import org.fovea.benchmarks.watch.WatchBenchmark;
import org.fovea.benchmarks.watch.WatchBenchmark.Name;

/** The rows on phase 1, in nanoseconds for each event. */
final class WatchRows {
    private static final int EVENTS_PER_CALL = 100_000;
    private static final List<Work> ALL = Stream.of(1000, 100_000)
            .flatMap(streams -> Arrays.stream(Rule.values()).map(rule -> new Work(rule, streams, false)))
            .toList();

    private static final Work SHUFFLED = new Work(Rule.AVERAGE, 1000, true);

    private final Table table;
    private final Effort effort;

    WatchRows(Table table, Effort effort) {
        this.table = table;
        this.effort = effort;
    }

    void batches() {
        for (Work work : ALL) {
            Sample esper = esper(work, false);
            Sample fovea = time(Name.FOVEA, work, false);
            table.ratio(work + ": Esper / Fovea", esper, fovea, "ns", Target.atLeast(10));
            if (work.streams() == 1000 || !effort.equals(Effort.QUICK)) {
                table.ratio(work + ": Drools / Fovea", drools(work), fovea, "ns", Target.atLeast(100));
            }
            Sample loop = time(Name.LOOP, work, false, Formulation.FILTER, Effort.QUICK);
            table.ratio(work + ": Fovea / hand loop", fovea, loop, "ns", Target.NONE);
        }
        table.ratio(
                SHUFFLED + ": Esper / Fovea",
                esper(SHUFFLED, false),
                time(Name.FOVEA, SHUFFLED, false),
                "ns",
                Target.NONE);
    }

    void live() {
        for (Work work : ALL) {
            table.ratio(
                    work + ", one at a time: Esper / Fovea",
                    esper(work, true),
                    time(Name.FOVEA, work, true),
                    "ns",
                    Target.atLeast(3));
        }
    }

    void threads() throws IOException {
        for (Work work : ALL) {
            Turns turns = Turns.of(TwoThreads.class, work.rule(), work.streams(), EVENTS_PER_CALL / work.streams());
            table.ratio(work + ": one thread / two", turns, 0, 1, "ns", Target.atLeast(1.5));
            table.ratio("Plain arithmetic in those turns: one thread / two", turns, 2, 3, "ns", Target.NONE);
        }
    }

    void formulations() {
        for (Work work : ALL) {
            for (Formulation formulation : Formulation.values()) {
                if (formulation.rule() == work.rule()) {
                    table.ratio(
                            work + ": Esper's " + formulation + " on arrays / on beans",
                            time(Name.ESPER_ON_ARRAYS, work, false, formulation, effort),
                            time(Name.ESPER, work, false, formulation, effort),
                            "ns",
                            Target.NONE);
                }
            }
        }
    }

    private Sample esper(Work work, boolean live) {
        return Formulation.finalists(work.rule()).stream()
                .map(formulation -> time(Name.ESPER, work, live, formulation, effort))
                .min(Comparator.comparingDouble(Sample::median))
                .orElseThrow();
    }

    private Sample drools(Work work) {
        return time(
                Name.DROOLS,
                work,
                false,
                Formulation.FILTER,
                work.streams() == 1000 ? effort.longer(2) : effort.heavy());
    }

    private Sample time(Name name, Work work, boolean live) {
        return time(name, work, live, Formulation.FILTER, effort);
    }

    private static Sample time(Name name, Work work, boolean live, Formulation formulation, Effort effort) {
        int ticks = name == Name.DROOLS ? 1 : EVENTS_PER_CALL / work.streams();
        Map<String, Object> parameters = new TreeMap<>(Map.of("name", name, "formulation", formulation));
        parameters.putAll(Map.of("rule", work.rule(), "streams", work.streams(), "ticks", ticks, "live", live));
        parameters.put("shuffled", work.shuffled());
        return Jmh.nanosPerCall(WatchBenchmark.class, "watch", parameters, effort)
                .over((double) ticks * work.streams());
    }

    private record Work(Rule rule, int streams, boolean shuffled) {
        @Override
        public String toString() {
            String name = rule.name();
            return String.format(
                    Locale.ROOT,
                    "%s%s, %,d streams%s",
                    name.charAt(0),
                    name.substring(1).toLowerCase(Locale.ROOT),
                    streams,
                    shuffled ? " in no order" : "");
        }
    }
}
