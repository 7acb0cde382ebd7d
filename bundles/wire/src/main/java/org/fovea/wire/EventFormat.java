package org.fovea.wire;

import java.util.function.IntUnaryOperator;
import org.fovea.api.events.Event;
import org.fovea.api.events.EventBatch;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.processing.DerivedEvent;

/** Batches of events, in their order, and derived events. */
public final class EventFormat {
    private EventFormat() {}

    public static byte[] write(EventBatch events) {
        Encoder out = new Encoder();
        write(out, events);
        return out.toBytes();
    }

    public static void write(Encoder out, EventBatch events) {
        out.number(events.size());
        long time = 0;
        long stream = 0;
        for (int i = 0; i < events.size(); i++) {
            out.number(events.time(i) - time);
            out.number(events.stream(i) - stream);
            out.real(events.value(i));
            PlainFormat.write(out, events.payload(i));
            time = events.time(i);
            stream = events.stream(i);
        }
    }

    public static byte[] write(DerivedEvent event) {
        Encoder out = new Encoder();
        ModelFormat.write(out, event);
        return out.toBytes();
    }

    public static DerivedEvent readDerived(byte[] bytes) {
        return ModelFormat.derived(new Decoder(bytes));
    }

    /** Renumbers the streams, and leaves out the events of those that become {@link StreamCatalog#NONE}, unless they bear their own names. */
    public static EventBatch read(byte[] bytes, IntUnaryOperator renumber) {
        return read(new Decoder(bytes), renumber);
    }

    public static EventBatch read(Decoder in) {
        return read(in, IntUnaryOperator.identity());
    }

    private static EventBatch read(Decoder in, IntUnaryOperator renumber) {
        int size = in.fitting(in.count());
        EventBatch.Builder events = new EventBatch.Builder(size);
        long time = 0;
        int stream = 0;
        for (int i = 0; i < size; i++) {
            time += in.number();
            stream += in.count();
            double value = in.real();
            Object payload = PlainFormat.read(in);
            int number = renumber.applyAsInt(stream);
            if (number != StreamCatalog.NONE || payload instanceof Event) {
                events.add(time, number, value, payload);
            }
        }
        return events.build();
    }
}
