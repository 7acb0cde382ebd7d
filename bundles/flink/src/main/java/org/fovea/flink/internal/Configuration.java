package org.fovea.flink.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.fovea.api.engine.RuleEngine;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SavedText;
import org.fovea.api.source.SourcePosition;
import org.fovea.flink.internal.protocol.FlinkSettings;
import org.fovea.support.SettingValues;

/**
 * Settings as they were typed: those of Config Admin, then of the file that a command names, then of its options.
 *
 * @param base what the names of files are relative to
 * @param places where the file gives those of its settings that count
 */
record Configuration(Map<String, String> values, Path base, Map<String, SourcePosition> places) {
    private static final String FILE = "config";
    private static final int MOST_BYTES = 1 << 20;
    private static final Pattern KEY_OF_LINE = Pattern.compile("\\s*([\\w.-]+)");
    private static final Pattern KEY_OF_COMPLAINT = Pattern.compile("(?:there is no setting )?([\\w.-]+)");

    static Configuration of(Map<String, ?> configured, Path home, Map<String, String> options) {
        Map<String, String> values = SettingValues.own(configured);
        values.remove(RuleEngine.NAME);
        Path base = home;
        Map<String, SourcePosition> places = new HashMap<>();
        if (options.containsKey(FILE)) {
            Path file = Path.of(options.get(FILE));
            values.putAll(read(file, places));
            base = file.resolveSibling("");
        }
        values.putAll(options);
        values.remove(FILE);
        places.keySet().removeAll(options.keySet());
        return new Configuration(values, base, places);
    }

    /** Throws an InputException that names the setting at fault. */
    FlinkSettings settings() {
        try {
            return FlinkSettings.of(values, base);
        } catch (IllegalArgumentException e) {
            String complaint = String.valueOf(e.getMessage());
            Matcher key = KEY_OF_COMPLAINT.matcher(complaint);
            SourcePosition place = key.lookingAt() ? places.get(key.group(1)) : null;
            throw place == null
                    ? Refusal.of("in the settings for Flink, " + complaint, null)
                    : new InputException(place, "bad-setting", complaint);
        }
    }

    private static Map<String, String> read(Path file, Map<String, SourcePosition> places) {
        SourcePosition position = SourcePosition.of(file.toString());
        Properties properties = new Properties();
        try (InputStream in = Files.newInputStream(file)) {
            byte[] content = in.readNBytes(MOST_BYTES + 1);
            if (content.length > MOST_BYTES) {
                throw new InputException(position, "bad-setting", "this is too large for a file of settings");
            }
            String text = SavedText.decode(content);
            properties.load(new StringReader(text));
            List<String> lines = text.lines().toList();
            for (int i = 0; i < lines.size(); i++) {
                Matcher key = KEY_OF_LINE.matcher(lines.get(i));
                if (key.lookingAt()) {
                    places.put(key.group(1), new SourcePosition(file.toString(), i + 1, key.start(1) + 1));
                }
            }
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
