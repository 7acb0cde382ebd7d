package org.fovea.flink.internal.protocol;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.fovea.wire.Decoder;
import org.fovea.wire.Wire;

/**
 * What a driver works with. It comes on standard input, where no other process can see the passwords.
 *
 * @param settings as they were typed
 * @param base what the files in the settings are relative to
 * @param jars the job's class path
 */
public record DriverPlan(Map<String, String> settings, Path base, List<Path> jars) {
    public FlinkSettings parsed() {
        return FlinkSettings.of(settings, base);
    }

    public byte[] toBytes() {
        return Wire.message(out -> {
            out.list(settings.entrySet(), setting -> {
                out.text(setting.getKey());
                out.text(setting.getValue());
            });
            out.text(base.toString());
            out.list(jars, jar -> out.text(jar.toString()));
        });
    }

    public static DriverPlan of(byte[] bytes) {
        Decoder in = Wire.open(bytes);
        Map<String, String> settings = new TreeMap<>();
        in.list(() -> Map.entry(in.text(), in.text())).forEach(entry -> settings.put(entry.getKey(), entry.getValue()));
        return new DriverPlan(settings, Path.of(in.text()), in.list(() -> Path.of(in.text())));
    }

    /** Without the passwords. */
    @Override
    public String toString() {
        return FlinkSettings.PID;
    }
}
