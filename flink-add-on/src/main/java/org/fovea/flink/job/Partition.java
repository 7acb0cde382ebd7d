package org.fovea.flink.job;

import org.fovea.api.engine.Workers;
import org.fovea.api.partition.PartRaised;
import org.fovea.api.partition.SplitPhaseOne;
import org.fovea.api.topology.TopologyState;
import org.fovea.flink.internal.protocol.ModelsFormat;
import org.fovea.flink.internal.protocol.Order;
import org.fovea.flink.internal.protocol.Reply;
import org.fovea.flink.internal.protocol.Subject;
import org.fovea.wire.Decoder;
import org.fovea.wire.ModelFormat;
import org.fovea.wire.PhaseOneFormat;
import org.fovea.wire.Wire;

/** One key's rule groups at work. Its last answer is part of its state, since a failure can lose that on the way. */
final class Partition implements AutoCloseable {
    private final Rules rules;
    private final int number;
    private final SplitPhaseOne.Part part;
    private long step;
    private long savedStep;
    private byte[] raised;

    private Partition(Rules rules, int number, long step, byte[] raised, TopologyState state) {
        this.rules = rules;
        this.number = number;
        this.step = step;
        this.savedStep = step;
        this.raised = raised;
        this.part = rules.open(number, state);
    }

    static Partition start(Rules rules, Order first) {
        TopologyState state = first.advance() == null ? null : first.advance().start();
        if (state == null) {
            throw new IllegalStateException("partition " + first.partition() + " has no state at step " + first.step());
        }
        return new Partition(rules, first.partition(), first.step() - 1, new byte[0], state);
    }

    static Partition restore(Rules rules, int number, byte[] saved) {
        Decoder in = Wire.open(saved);
        rules.models().replace(ModelsFormat.read(in));
        return new Partition(rules, number, in.number(), in.bytes(), ModelFormat.topology(in));
    }

    byte[] save() {
        savedStep = step;
        return Wire.message(out -> {
            ModelsFormat.write(out, rules.models().changes());
            out.number(step);
            out.bytes(raised);
            ModelFormat.write(out, part.snapshot());
        });
    }

    boolean isUnsaved() {
        return savedStep != step;
    }

    void advance(long next, Order.Advance advance) {
        if (next != step + 1) {
            throw new IllegalStateException("step " + next + " has come after step " + step);
        }
        if (advance.models() != null) {
            rules.models().replace(advance.models());
        }
        PartRaised news = part.advance(advance.events(), advance.watermark(), Workers.SINGLE);
        raised = Wire.message(out -> PhaseOneFormat.write(out, news));
        step = next;
    }

    Reply tell(Subject subject) {
        byte[] content =
                subject == Subject.RAISED ? raised : Wire.message(out -> ModelFormat.write(out, part.snapshot()));
        return new Reply.Answer(step, number, subject, content);
    }

    @Override
    public void close() {
        part.close();
    }
}
