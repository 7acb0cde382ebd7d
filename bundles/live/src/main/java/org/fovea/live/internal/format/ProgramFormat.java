package org.fovea.live.internal.format;

import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.fovea.api.events.Demand;
import org.fovea.api.events.FieldType;
import org.fovea.api.live.Deployments;
import org.fovea.api.program.ProgramKind;
import org.fovea.wire.Decoder;
import org.fovea.wire.Encoder;
import org.fovea.wire.ModelFormat;
import org.fovea.wire.PlainFormat;

/** What a server keeps of programs, as bytes. */
public final class ProgramFormat {
    private ProgramFormat() {}

    /** Throws an IllegalArgumentException if it is not plain data. */
    public static byte[] write(Message message) {
        Encoder out = new Encoder();
        write(out, message);
        return out.toBytes();
    }

    public static Message message(byte[] bytes) {
        return message(new Decoder(bytes));
    }

    public static byte[] write(Parked parked) {
        Encoder out = new Encoder();
        PlainFormat.write(out, parked.state());
        out.list(parked.messages(), message -> write(out, message));
        return out.toBytes();
    }

    public static Parked parked(byte[] bytes) {
        Decoder in = new Decoder(bytes);
        return new Parked(PlainFormat.read(in), in.list(() -> message(in)));
    }

    private static void write(Encoder out, Message message) {
        out.text(message.program());
        out.number(message.watermark());
        out.text(message.author());
        ModelFormat.write(out, message.content());
    }

    private static Message message(Decoder in) {
        return new Message(in.text(), in.number(), in.text(), ModelFormat.named(in));
    }

    static void write(Encoder out, ProgramSlot slot) {
        out.text(slot.name());
        write(out, slot.wanted());
        out.text(slot.status().name());
        out.optional(slot.reason(), out::text);
        out.optional(slot.running(), version -> write(out, version));
        out.optional(slot.since(), out::number);
        out.flag(slot.demand().all());
        write(out, slot.demand().types(), fields -> write(out, fields, type -> out.text(type.name())));
        out.optional(slot.parked(), out::text);
    }

    static ProgramSlot slot(Decoder in) {
        return new ProgramSlot(
                in.text(),
                version(in),
                Deployments.Status.valueOf(in.text()),
                in.optional(in::text),
                in.optional(() -> version(in)),
                in.optional(in::number),
                new Demand(in.flag(), byName(in, () -> byName(in, () -> FieldType.valueOf(in.text())))),
                in.optional(in::text));
    }

    static void write(Encoder out, ProgramSlot.Version version) {
        out.text(version.name());
        out.text(version.kind().name());
        out.text(version.content());
        write(out, version.parameters(), out::text);
    }

    private static ProgramSlot.Version version(Decoder in) {
        return new ProgramSlot.Version(in.text(), ProgramKind.valueOf(in.text()), in.text(), byName(in, in::text));
    }

    static <T> void write(Encoder out, Map<String, T> byName, Consumer<T> value) {
        out.list(byName.entrySet(), entry -> {
            out.text(entry.getKey());
            value.accept(entry.getValue());
        });
    }

    static <T> Map<String, T> byName(Decoder in, Supplier<T> value) {
        Map<String, T> byName = new TreeMap<>();
        in.list(() -> Map.entry(in.text(), value.get())).forEach(entry -> byName.put(entry.getKey(), entry.getValue()));
        return byName;
    }
}
