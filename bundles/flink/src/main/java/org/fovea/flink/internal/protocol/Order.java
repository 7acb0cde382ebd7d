package org.fovea.flink.internal.protocol;

import java.util.List;
import org.fovea.api.events.EventBatch;
import org.fovea.api.functions.ModelChange;
import org.fovea.api.topology.TopologyState;
import org.fovea.wire.Decoder;
import org.fovea.wire.EventFormat;
import org.fovea.wire.ModelFormat;
import org.fovea.wire.Wire;
import org.jspecify.annotations.Nullable;

/**
 * A record of the job: what one partition is to do, and what it is to tell afterwards.
 *
 * @param advance null to tell about the last step, and do nothing
 */
public record Order(
        long step, int partition, Subject subject, @Nullable Advance advance) {
    /**
     * A partition's share of a step.
     *
     * @param start its state, in the first step only
     * @param models null unless they have changed
     */
    public record Advance(
            @Nullable TopologyState start, @Nullable List<ModelChange> models, EventBatch events, long watermark) {}

    public byte[] toBytes() {
        return Wire.message(out -> {
            out.number(step);
            out.number(partition);
            out.text(subject.name());
            out.optional(advance, work -> {
                out.optional(work.start(), state -> ModelFormat.write(out, state));
                out.optional(work.models(), models -> ModelsFormat.write(out, models));
                EventFormat.write(out, work.events());
                out.number(work.watermark());
            });
        });
    }

    public static Order of(byte[] bytes) {
        Decoder in = Wire.open(bytes);
        return new Order(
                in.number(),
                in.count(),
                Subject.valueOf(in.text()),
                in.optional(() -> new Advance(
                        in.optional(() -> ModelFormat.topology(in)),
                        in.optional(() -> ModelsFormat.read(in)),
                        EventFormat.read(in),
                        in.number())));
    }
}
