package org.fovea.live.internal.format;

import java.time.Duration;
import org.fovea.api.processing.Budgets;
import org.fovea.api.processing.LostSituation;
import org.fovea.api.processing.Mute;
import org.fovea.api.processing.ProcessingState;
import org.fovea.api.processing.RegistryState;
import org.fovea.api.results.Output;
import org.fovea.wire.Decoder;
import org.fovea.wire.Encoder;
import org.fovea.wire.ModelFormat;
import org.fovea.wire.PlainFormat;

/** A snapshot as bytes. */
public final class SnapshotFormat {
    private SnapshotFormat() {}

    public static byte[] write(Snapshot snapshot) {
        Encoder out = new Encoder();
        ProcessingState state = snapshot.state();
        out.number(state.watermark());
        out.number(state.position());
        out.number(state.newest());
        out.number(state.keptFrom());
        out.number(state.iterations());
        out.list(state.scenarios(), scenario -> write(out, scenario));
        out.list(state.mutes(), mute -> {
            out.text(mute.node());
            out.number(mute.until());
            out.text(mute.reason());
        });
        out.list(state.derived(), event -> ModelFormat.write(out, event));
        out.list(state.programs(), program -> {
            out.text(program.name());
            out.text(program.version());
            out.flag(program.started());
            out.flag(program.stopped());
            PlainFormat.write(out, program.state());
        });
        out.list(state.owed(), event -> ModelFormat.write(out, event));
        out.number(snapshot.history().toMillis());
        out.number(snapshot.budgets().repeats());
        out.number(snapshot.budgets().firings());
        out.number(snapshot.budgets().contextSize());
        return out.toBytes();
    }

    public static Snapshot read(byte[] bytes) {
        Decoder in = new Decoder(bytes);
        return new Snapshot(
                new ProcessingState(
                        in.number(),
                        in.number(),
                        in.number(),
                        in.number(),
                        in.number(),
                        in.list(() -> scenario(in)),
                        in.list(() -> new Mute(in.text(), in.number(), in.text())),
                        in.list(() -> ModelFormat.derived(in)),
                        in.list(() -> new ProcessingState.Program(
                                in.text(), in.text(), in.flag(), in.flag(), PlainFormat.read(in))),
                        in.list(() -> ModelFormat.derived(in))),
                Duration.ofMillis(in.number()),
                new Budgets(in.count(), in.count(), in.count()));
    }

    private static void write(Encoder out, ProcessingState.Scenario scenario) {
        out.text(scenario.name());
        out.optional(scenario.version(), out::text);
        out.optional(scenario.phaseOne(), topology -> ModelFormat.write(out, topology));
        out.number(scenario.started());
        out.list(scenario.recent(), indication -> ModelFormat.write(out, indication));
        out.list(scenario.situations(), situation -> write(out, situation));
        write(out, scenario.registry());
        out.list(scenario.lost(), lost -> write(out, lost));
        out.list(scenario.watches(), out::text);
    }

    private static ProcessingState.Scenario scenario(Decoder in) {
        return new ProcessingState.Scenario(
                in.text(),
                in.optional(in::text),
                in.optional(() -> ModelFormat.topology(in)),
                in.count(),
                in.list(() -> ModelFormat.indication(in)),
                in.list(() -> situation(in)),
                registry(in),
                in.list(() -> lost(in)),
                in.list(in::text));
    }

    private static void write(Encoder out, LostSituation lost) {
        out.text(lost.version());
        ModelFormat.write(out, lost.last());
        out.text(lost.ending().name());
        out.optional(lost.into(), into -> out.number(into));
        out.number(lost.results());
        out.number(lost.until());
    }

    private static LostSituation lost(Decoder in) {
        return new LostSituation(
                in.text(),
                ModelFormat.situationState(in),
                Output.Result.Type.valueOf(in.text()),
                in.optional(in::count),
                in.count(),
                in.number());
    }

    private static void write(Encoder out, ProcessingState.Situation situation) {
        out.text(situation.version());
        ModelFormat.write(out, situation.registration());
        out.list(situation.indications(), indication -> ModelFormat.write(out, indication));
        out.optional(situation.lastRun(), state -> ModelFormat.write(out, state));
        out.list(situation.merged(), state -> ModelFormat.write(out, state));
        out.number(situation.repeats());
        out.number(situation.results());
        out.optional(situation.origin(), origin -> {
            out.number(origin.since());
            out.optional(origin.splitFrom(), parent -> out.number(parent));
            out.flag(origin.resumed());
        });
    }

    private static ProcessingState.Situation situation(Decoder in) {
        return new ProcessingState.Situation(
                in.text(),
                ModelFormat.registration(in),
                in.list(() -> ModelFormat.indication(in)),
                in.optional(() -> ModelFormat.situationState(in)),
                in.list(() -> ModelFormat.situationState(in)),
                in.count(),
                in.count(),
                in.optional(() -> new Output.Result.Origin(in.number(), in.optional(in::count), in.flag())));
    }

    private static void write(Encoder out, RegistryState registry) {
        out.list(registry.holds(), hold -> {
            ModelFormat.write(out, hold.requested());
            out.number(hold.owner());
        });
        out.list(registry.live(), owner -> {
            out.number(owner.situation());
            out.list(owner.holds(), place -> out.number(place));
            out.list(owner.superseded(), place -> out.number(place));
            out.number(owner.last());
        });
    }

    private static RegistryState registry(Decoder in) {
        return new RegistryState(
                in.list(() -> new RegistryState.Hold(ModelFormat.registration(in), in.count())),
                in.list(() -> new RegistryState.Owner(in.count(), in.list(in::count), in.list(in::count), in.count())));
    }
}
