package org.fovea.learning.internal.shared;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.fovea.api.learning.Examples;
import org.fovea.api.learning.Setting;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.yaml.YamlNode;

/**
 * A setting from a YAML file or from options.
 *
 * @param common keys that are always allowed here, since the caller reads them
 */
public record YamlSetting(YamlNode node, List<String> common) implements Setting {
    public static YamlSetting of(YamlNode node) {
        return new YamlSetting(node, List.of());
    }

    @Override
    public void only(String... keys) {
        node.only(Stream.concat(common.stream(), Stream.of(keys)).toList());
    }

    @Override
    public Optional<Setting> find(String key) {
        return node.find(key).map(YamlSetting::of);
    }

    @Override
    public Setting require(String key) {
        return of(node.require(key));
    }

    @Override
    public Map<String, Setting> entries() {
        Map<String, Setting> entries = new LinkedHashMap<>();
        node.entries().forEach((key, value) -> entries.put(key, of(value)));
        return entries;
    }

    @Override
    public List<Setting> items() {
        return node.items().stream().<Setting>map(YamlSetting::of).toList();
    }

    @Override
    public String text() {
        return node.text();
    }

    @Override
    public String oneOf(String... choices) {
        if (!List.of(choices).contains(text())) {
            throw error("expected one of " + String.join(", ", choices));
        }
        return text();
    }

    @Override
    public double number(double least, double most) {
        if (node.number() < least || node.number() > most) {
            throw error("expected a number from " + Examples.label(least) + " to " + Examples.label(most));
        }
        return node.number();
    }

    @Override
    public int whole(int least, int most) {
        if (node.integer() < least || node.integer() > most) {
            throw error("expected a whole number from " + least + " to " + most);
        }
        return (int) node.integer();
    }

    @Override
    public boolean truth() {
        return node.truth();
    }

    @Override
    public long millis() {
        if (node.duration().isZero()) {
            throw error("expected a duration above zero");
        }
        return node.duration().toMillis();
    }

    @Override
    public SourcePosition positionAt(int character) {
        return node.positionAt(character);
    }

    @Override
    public InputException error(String message) {
        return node.error("wrong-value", message);
    }
}
