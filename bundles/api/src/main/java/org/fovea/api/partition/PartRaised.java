package org.fovea.api.partition;

import java.util.Comparator;
import java.util.List;
import org.fovea.api.model.Area;
import org.fovea.api.model.Indication;
import org.fovea.api.processing.IndicationProcessing;
import org.fovea.api.results.Output;

/** What some rules of phase 1 gave. Those of one rule are in the order of firing. */
public record PartRaised(List<Ranked<Indication>> indications, List<Ranked<Output.Problem>> problems) {
    public static final PartRaised NOTHING = new PartRaised(List.of(), List.of());

    private static final IndicationProcessing.Raised NOTHING_RAISED =
            new IndicationProcessing.Raised(List.of(), List.of());
    private static final Comparator<Indication> INDICATIONS =
            Comparator.comparingLong(Indication::raisedAt).thenComparing(Indication::nodes, Area::compare);
    private static final Comparator<Output.Problem> PROBLEMS = Comparator.comparingLong(Output.Problem::time);

    /** A value with the place of its rule in the firing order of the whole topology. */
    public record Ranked<T>(int rank, T value) {}

    /** What one process gives for the same span. The parts may come in any order, but each one's spans in theirs. */
    public static IndicationProcessing.Raised merge(List<PartRaised> parts) {
        return new PartRaised(
                        parts.stream()
                                .flatMap(part -> part.indications.stream())
                                .toList(),
                        parts.stream().flatMap(part -> part.problems.stream()).toList())
                .inOrder();
    }

    /** As {@link #merge} of this alone. */
    public IndicationProcessing.Raised inOrder() {
        return indications.isEmpty() && problems.isEmpty()
                ? NOTHING_RAISED
                : new IndicationProcessing.Raised(sorted(indications, INDICATIONS), sorted(problems, PROBLEMS));
    }

    private static <T> List<T> sorted(List<Ranked<T>> values, Comparator<T> order) {
        return values.stream()
                .sorted(Comparator.<Ranked<T>, T>comparing(Ranked::value, order).thenComparingInt(Ranked::rank))
                .map(Ranked::value)
                .toList();
    }
}
