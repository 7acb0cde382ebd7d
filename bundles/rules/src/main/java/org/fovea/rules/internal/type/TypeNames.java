package org.fovea.rules.internal.type;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.fovea.api.source.Spelling;
import org.fovea.yaml.YamlNode;
import org.jspecify.annotations.Nullable;

/** Reads the names of types, and checks the names that expressions must be able to spell. */
public final class TypeNames {
    private static final Pattern MAP = Pattern.compile("map of (\\w+) to (.+)");
    private static final Pattern WORD = Pattern.compile("[\\p{L}_][\\p{L}\\d_]{0,99}");
    private static final Set<String> KEYWORDS =
            Set.of("and", "or", "xor", "not", "in", "contains", "containsany", "true", "false", "null");
    private static final int LONGEST = 200;
    private static final Map<String, ValueType> BASIC = Map.of(
            "string", Basic.STRING,
            "integer", Basic.INTEGER,
            "float", Basic.FLOAT,
            "boolean", Basic.BOOLEAN,
            "time", Basic.TIME,
            "duration", Basic.DURATION,
            "guid", Basic.STRING,
            "any", Basic.ANY);

    private static final Map<String, String> OTHER_WORDS = Map.of(
            "int",
            "integer",
            "long",
            "integer",
            "double",
            "float",
            "number",
            "float",
            "str",
            "string",
            "text",
            "string",
            "bool",
            "boolean",
            "timestamp",
            "time",
            "datetime",
            "time",
            "timespan",
            "duration");

    private TypeNames() {}

    public static ValueType read(YamlNode node, Map<String, EventType> events) {
        ValueType type = parse(node.text(), events);
        if (type == null) {
            List<String> known = new ArrayList<>(BASIC.keySet());
            known.addAll(List.of("list of string", "map of string to float"));
            String meant = OTHER_WORDS.get(node.text().toLowerCase(Locale.ROOT));
            String hint = meant != null
                    ? "did you mean " + meant + "?"
                    : Spelling.didYouMean(
                            node.text(),
                            Stream.concat(known.stream(), events.keySet().stream())
                                    .toList());
            throw hint == null
                    ? node.unknown("type", known)
                    : node.error("unknown-type", "there is no type \"" + node.text() + '"', hint);
        }
        return type;
    }

    public static @Nullable ValueType parse(String name, Map<String, EventType> events) {
        if (name.length() > LONGEST) {
            return null;
        }
        if (name.startsWith("list of ")) {
            ValueType element = parse(name.substring("list of ".length()), events);
            return element == null ? null : new ValueType.ListOf(element);
        }
        Matcher map = MAP.matcher(name);
        if (map.matches()) {
            ValueType key = BASIC.get(map.group(1));
            ValueType value = parse(map.group(2), events);
            return key == null || !key.isPrimitive() || value == null ? null : new ValueType.MapOf(key, value);
        }
        return BASIC.containsKey(name) ? BASIC.get(name) : events.get(name);
    }

    /** The key that a declaration stands under, which expressions will use. */
    public static String identifier(YamlNode declaration) {
        String name = declaration.key().text();
        if (!WORD.matcher(name).matches() || KEYWORDS.contains(name.toLowerCase(Locale.ROOT))) {
            throw declaration
                    .key()
                    .error(
                            "bad-name",
                            "an expression could not name \"" + name + '"',
                            "use letters, digits and _, and no operator such as in or not");
        }
        return name;
    }
}
