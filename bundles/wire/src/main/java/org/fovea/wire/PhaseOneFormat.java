package org.fovea.wire;

import org.fovea.api.partition.PartRaised;
import org.fovea.api.processing.Budgets;
import org.fovea.api.results.Output;

/** What a part of phase 1 is given and gives, besides events and its state. A watermark is a number. */
public final class PhaseOneFormat {
    private PhaseOneFormat() {}

    public static void write(Encoder out, Budgets budgets) {
        out.number(budgets.repeats());
        out.number(budgets.firings());
        out.number(budgets.contextSize());
    }

    public static Budgets budgets(Decoder in) {
        return new Budgets(in.count(), in.count(), in.count());
    }

    public static void write(Encoder out, PartRaised raised) {
        out.list(raised.indications(), ranked -> {
            out.number(ranked.rank());
            ModelFormat.write(out, ranked.value());
        });
        out.list(raised.problems(), ranked -> {
            out.number(ranked.rank());
            write(out, ranked.value());
        });
    }

    public static PartRaised raised(Decoder in) {
        return new PartRaised(
                in.list(() -> new PartRaised.Ranked<>(in.count(), ModelFormat.indication(in))),
                in.list(() -> new PartRaised.Ranked<>(in.count(), problem(in))));
    }

    public static void write(Encoder out, Output.Problem problem) {
        out.text(problem.template());
        out.number(problem.phase());
        out.number(problem.time());
        SourceFormat.write(out, problem.position());
        out.text(problem.problem());
    }

    public static Output.Problem problem(Decoder in) {
        return new Output.Problem(in.text(), in.count(), in.number(), SourceFormat.position(in), in.text());
    }
}
