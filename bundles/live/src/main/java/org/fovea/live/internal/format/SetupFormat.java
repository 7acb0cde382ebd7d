package org.fovea.live.internal.format;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.fovea.api.live.Deployments;
import org.fovea.wire.Decoder;
import org.fovea.wire.Encoder;

/** A setup as bytes. */
public final class SetupFormat {
    private SetupFormat() {}

    public static byte[] write(Setup setup) {
        Encoder out = new Encoder();
        out.list(setup.knowledge().values(), part -> {
            out.text(part.name());
            out.text(part.version());
            out.number(part.bytes());
        });
        out.list(setup.slots().values(), slot -> {
            out.text(slot.name());
            out.text(slot.wanted());
            out.text(slot.status().name());
            out.optional(slot.reason(), out::text);
            out.optional(slot.template(), out::text);
            out.optional(slot.running(), out::text);
            out.optional(slot.since(), out::number);
        });
        out.list(setup.versions().values(), version -> write(out, version));
        out.list(setup.programs().values(), program -> ProgramFormat.write(out, program));
        ProgramFormat.write(out, setup.left(), out::text);
        return out.toBytes();
    }

    public static Setup read(byte[] bytes) {
        Decoder in = new Decoder(bytes);
        return new Setup(
                byKey(in.list(() -> new Deployments.Part(in.text(), in.text(), in.number())), Deployments.Part::name),
                byKey(in.list(() -> slot(in)), Setup.Slot::name),
                byKey(in.list(() -> version(in)), Setup.Version::id),
                byKey(in.list(() -> ProgramFormat.slot(in)), ProgramSlot::name),
                ProgramFormat.byName(in, in::text));
    }

    static void write(Encoder out, Setup.Version version) {
        out.text(version.file());
        out.text(version.content());
        ProgramFormat.write(out, version.parameters(), out::text);
    }

    private static Setup.Version version(Decoder in) {
        return new Setup.Version(in.text(), in.text(), ProgramFormat.byName(in, in::text));
    }

    private static Setup.Slot slot(Decoder in) {
        return new Setup.Slot(
                in.text(),
                in.text(),
                Deployments.Status.valueOf(in.text()),
                in.optional(in::text),
                in.optional(in::text),
                in.optional(in::text),
                in.optional(in::number));
    }

    private static <T> Map<String, T> byKey(List<T> values, Function<T, String> key) {
        return values.stream().collect(Collectors.toMap(key, value -> value));
    }
}
