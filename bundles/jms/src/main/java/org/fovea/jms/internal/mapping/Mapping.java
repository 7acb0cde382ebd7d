package org.fovea.jms.internal.mapping;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.fovea.api.source.Document;
import org.fovea.api.source.SavedText;
import org.fovea.api.source.SourceFile;
import org.jspecify.annotations.Nullable;

/** The rules for devices. The first one whose topic matches a message is used. Immutable. */
public final class Mapping {
    public static final Mapping EMPTY = new Mapping(List.of());

    private final List<DeviceRule> rules;
    private final List<String> filters;

    Mapping(List<DeviceRule> rules) {
        this.rules = List.copyOf(rules);
        filters = rules.stream().map(rule -> rule.topic().filter()).toList();
    }

    /** Throws an InputException with every mistake that it finds. */
    public static Mapping read(Document file) {
        return new MappingReader(new SourceFile(file.name(), SavedText.decode(file.content()))).read();
    }

    public int size() {
        return rules.size();
    }

    /** The MQTT filters of the rules. */
    public List<String> filters() {
        return filters;
    }

    /**
     * Null if no rule is for this MQTT topic.
     *
     * @param reserved whether the topic is one for the usual format, which a rule takes only if it names it
     */
    public @Nullable Mapped apply(String topic, boolean reserved, byte[] body, Instant arrival) {
        String[] levels = topic.split("/", -1);
        for (DeviceRule rule : rules) {
            Map<String, String> parts = rule.topic().match(levels);
            if (parts != null && !(reserved && rule.topic().startsWithWildcard())) {
                return rule.apply(parts, body, arrival);
            }
        }
        return null;
    }
}
