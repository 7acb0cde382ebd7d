package org.fovea.live.internal.format;

import org.fovea.api.model.Area;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.Indication;
import org.fovea.api.model.MeasurementEvent;
import org.fovea.api.model.TimeFrame;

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
}
