package org.fovea.flink.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;
import org.fovea.api.engine.RuleEngine;
import org.fovea.api.live.SettingValues;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SavedText;
import org.fovea.api.source.SourcePosition;
import org.fovea.flink.internal.protocol.FlinkSettings;

/**
 * Settings as they were typed: those of Config Admin, then of the file that a command names, then of its options.
 *
 * @param base what the names of files are relative to
 */
record Configuration(Map<String, String> values, Path base) {
    private static final String FILE = "config";
    private static final int MOST_BYTES = 1 << 20;

    static Configuration of(Map<String, ?> configured, Path home, Map<String, String> options) {
        Map<String, String> values = SettingValues.own(configured);
        values.remove(RuleEngine.NAME);
        Path base = home;
        if (options.containsKey(FILE)) {
            Path file = Path.of(options.get(FILE));
            values.putAll(read(file));
            base = file.resolveSibling("");
        }
        values.putAll(options);
        values.remove(FILE);
        return new Configuration(values, base);
    }

    /** Throws an InputException that names the setting at fault. */
    FlinkSettings settings() {
        try {
            return FlinkSettings.of(values, base);
        } catch (IllegalArgumentException e) {
            throw Refusal.of("in the settings for Flink, " + e.getMessage(), null);
        }
    }

    private static Map<String, String> read(Path file) {
        SourcePosition position = SourcePosition.of(file.toString());
        Properties properties = new Properties();
        try (InputStream in = Files.newInputStream(file)) {
            byte[] content = in.readNBytes(MOST_BYTES + 1);
            if (content.length > MOST_BYTES) {
                throw new InputException(position, "bad-setting", "this is too large for a file of settings");
            }
            properties.load(new StringReader(SavedText.decode(content)));
        } catch (IOException e) {
            throw InputException.unreadable(file, e);
        } catch (IllegalArgumentException e) {
            throw new InputException(position, "bad-setting", "write a backslash twice");
        }
        return SettingValues.own(properties.stringPropertyNames().stream()
                .collect(Collectors.toMap(key -> key, properties::getProperty)));
    }

    /** Without the passwords. */
    @Override
    public String toString() {
        return FlinkSettings.PID;
    }
}
