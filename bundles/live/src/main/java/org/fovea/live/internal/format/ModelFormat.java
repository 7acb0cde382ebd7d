package org.fovea.live.internal.format;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.fovea.api.model.Area;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.Indication;
import org.fovea.api.model.MeasurementEvent;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.processing.DerivedEvent;
import org.jspecify.annotations.Nullable;

/** The model's own values. */
final class ModelFormat {
    private ModelFormat() {}

    static void write(Encoder out, Area area) {
        out.list(area, out::text);
    }

    static Area area(Decoder in) {
        return Area.of(in.list(in::text));
    }

    static void write(Encoder out, TimeFrame frame) {
        out.number(frame.start());
        out.number(frame.end());
    }

    static TimeFrame frame(Decoder in) {
        return new TimeFrame(in.number(), in.number());
    }

    static void write(Encoder out, Indication indication) {
        write(out, indication.nodes());
        out.number(indication.raisedAt());
        out.number(indication.indicatedAt());
    }

    static Indication indication(Decoder in) {
        return new Indication(area(in), in.number(), in.number());
    }

    static void write(Encoder out, AreaRegistration registration) {
        out.number(registration.situation());
        out.number(registration.iteration());
        write(out, registration.frame());
        write(out, registration.locked());
        write(out, registration.focus());
    }

    static AreaRegistration registration(Decoder in) {
        return new AreaRegistration(in.count(), in.count(), frame(in), area(in), area(in));
    }

    static void write(Encoder out, MeasurementEvent event) {
        out.text(event.getNode());
        out.number(event.getTimestamp());
        out.real(event.getValue());
        PlainFormat.write(out, event.payload());
    }

    static MeasurementEvent event(Decoder in) {
        return new MeasurementEvent(in.text(), in.number(), in.real(), PlainFormat.read(in));
    }

    static void write(Encoder out, DerivedEvent event) {
        out.text(event.stream());
        out.number(event.time());
        out.list(event.nodes(), out::text);
        out.real(event.value());
        write(out, event.fields());
    }

    static DerivedEvent derived(Decoder in) {
        return new DerivedEvent(in.text(), in.number(), in.list(in::text), in.real(), named(in));
    }

    static void write(Encoder out, Map<String, @Nullable Object> named) {
        out.list(named.entrySet(), entry -> {
            out.text(entry.getKey());
            PlainFormat.write(out, entry.getValue());
        });
    }

    /** Variables or fields, in their order. */
    static Map<String, @Nullable Object> named(Decoder in) {
        Map<String, @Nullable Object> named = new LinkedHashMap<>();
        for (int left = in.count(); left > 0; left--) {
            named.put(in.text(), PlainFormat.read(in));
        }
        return Collections.unmodifiableMap(named);
    }
}
