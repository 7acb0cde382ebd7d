package org.fovea.jms.internal.mapping;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An MQTT topic filter in which {@code {name}} is a {@code +} with a name. */
final class TopicPattern {
    private static final Pattern NAMED = Pattern.compile("\\{([\\p{L}_][\\p{L}\\p{N}_-]*)\\}");
    private static final Pattern NOT_FIXED = Pattern.compile("[{}+#]");

    private final String text;
    private final List<String> levels = new ArrayList<>();
    private final Map<String, Integer> named = new LinkedHashMap<>();

    /** Throws an IllegalArgumentException that says what is wrong. */
    TopicPattern(String text) {
        this.text = text;
        if (text.contains(",") || text.contains("?")) {
            throw new IllegalArgumentException("the broker takes no topic with a comma or a question mark");
        }
        String[] written = text.split("/", -1);
        for (String level : written) {
            Matcher name = NAMED.matcher(level);
            if (name.matches() && named.put(name.group(1), levels.size()) != null) {
                throw new IllegalArgumentException("the topic has two parts called " + level);
            }
            boolean wildcard = name.matches() || level.equals("+") || level.equals("#");
            if (!wildcard && NOT_FIXED.matcher(level).find()) {
                throw new IllegalArgumentException(
                        "\"" + level + "\" cannot be matched; +, # and {name} each stand alone between slashes");
            }
            if (level.equals("#") && levels.size() < written.length - 1) {
                throw new IllegalArgumentException("# may only be the last part of a topic");
            }
            levels.add(name.matches() ? "+" : level);
        }
    }

    Set<String> names() {
        return named.keySet();
    }

    boolean startsWithWildcard() {
        return levels.get(0).equals("+") || levels.get(0).equals("#");
    }

    /** The named parts, or null if the topic does not match. */
    @Nullable
    Map<String, String> match(String[] topic) {
        boolean open = levels.get(levels.size() - 1).equals("#");
        int fixed = open ? levels.size() - 1 : levels.size();
        if (open ? topic.length < fixed : topic.length != fixed) {
            return null;
        }
        for (int i = 0; i < fixed; i++) {
            if (!levels.get(i).equals("+") && !levels.get(i).equals(topic[i])) {
                return null;
            }
        }
        Map<String, String> parts = new HashMap<>();
        named.forEach((name, level) -> parts.put(name, topic[level]));
        return parts;
    }

    /** As a plain MQTT filter. */
    String filter() {
        return String.join("/", levels);
    }

    @Override
    public String toString() {
        return text;
    }
}
