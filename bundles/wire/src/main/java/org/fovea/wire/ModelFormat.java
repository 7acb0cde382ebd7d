package org.fovea.wire;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.fovea.api.engine.HeldEvent;
import org.fovea.api.events.Event;
import org.fovea.api.model.Area;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.Indication;
import org.fovea.api.model.MeasurementEvent;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.processing.DerivedEvent;
import org.fovea.api.processing.SituationState;
import org.fovea.api.topology.TopologyState;
import org.jspecify.annotations.Nullable;

/** The model's own values. */
public final class ModelFormat {
    private ModelFormat() {}

    public static void write(Encoder out, Area area) {
        out.list(area, out::text);
    }

    public static Area area(Decoder in) {
        return Area.of(in.list(in::text));
    }

    public static void write(Encoder out, TimeFrame frame) {
        out.number(frame.start());
        out.number(frame.end());
    }

    public static TimeFrame frame(Decoder in) {
        return new TimeFrame(in.number(), in.number());
    }

    public static void write(Encoder out, Indication indication) {
        write(out, indication.nodes());
        out.number(indication.raisedAt());
        out.number(indication.indicatedAt());
    }

    public static Indication indication(Decoder in) {
        return new Indication(area(in), in.number(), in.number());
    }

    public static void write(Encoder out, AreaRegistration registration) {
        out.number(registration.situation());
        out.number(registration.iteration());
        write(out, registration.frame());
        write(out, registration.locked());
        write(out, registration.focus());
    }

    public static AreaRegistration registration(Decoder in) {
        return new AreaRegistration(in.count(), in.count(), frame(in), area(in), area(in));
    }

    public static void write(Encoder out, MeasurementEvent event) {
        out.text(event.getNode());
        out.number(event.getTimestamp());
        out.real(event.getValue());
        PlainFormat.write(out, event.payload());
    }

    public static MeasurementEvent event(Decoder in) {
        return new MeasurementEvent(in.text(), in.number(), in.real(), PlainFormat.read(in));
    }

    public static void write(Encoder out, DerivedEvent event) {
        out.text(event.stream());
        out.text(event.writer());
        out.number(event.time());
        out.list(event.nodes(), out::text);
        out.real(event.value());
        write(out, event.fields());
        out.optional(event.published(), published -> write(out, published));
    }

    public static DerivedEvent derived(Decoder in) {
        return new DerivedEvent(
                in.text(),
                in.text(),
                in.number(),
                in.list(in::text),
                in.real(),
                named(in),
                in.optional(() -> namedEvent(in)));
    }

    public static void write(Encoder out, Event event) {
        out.text(event.type());
        out.optional(event.node(), out::text);
        out.number(event.time());
        out.real(event.value());
        out.optional(event.text(), out::text);
        write(out, event.fields());
    }

    public static Event namedEvent(Decoder in) {
        return new Event(in.text(), in.optional(in::text), in.number(), in.real(), in.optional(in::text), named(in));
    }

    public static void write(Encoder out, Map<String, @Nullable Object> named) {
        out.list(named.entrySet(), entry -> {
            out.text(entry.getKey());
            PlainFormat.write(out, entry.getValue());
        });
    }

    /** Variables or fields, in their order. */
    public static Map<String, @Nullable Object> named(Decoder in) {
        Map<String, @Nullable Object> named = new LinkedHashMap<>();
        for (int left = in.count(); left > 0; left--) {
            named.put(in.text(), PlainFormat.read(in));
        }
        return Collections.unmodifiableMap(named);
    }

    public static void write(Encoder out, TopologyState topology) {
        out.number(topology.position());
        out.list(topology.rules(), rule -> {
            out.number(rule.key());
            out.number(rule.start());
            out.flag(rule.stopped());
            out.list(rule.held(), held -> {
                out.number(held.slot());
                ModelFormat.write(out, held.event());
            });
        });
    }

    public static TopologyState topology(Decoder in) {
        Supplier<HeldEvent> held = () -> new HeldEvent(in.count(), ModelFormat.event(in));
        return new TopologyState(
                in.number(), in.list(() -> new TopologyState.Rule(in.number(), in.number(), in.flag(), in.list(held))));
    }

    public static void write(Encoder out, SituationState state) {
        ModelFormat.write(out, state.registration());
        out.list(state.indications(), indication -> ModelFormat.write(out, indication));
        ModelFormat.write(out, state.context());
    }

    public static SituationState situationState(Decoder in) {
        return new SituationState(
                ModelFormat.registration(in), in.list(() -> ModelFormat.indication(in)), ModelFormat.named(in));
    }
}
