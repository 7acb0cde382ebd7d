package org.fovea.score.internal.input;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;

/**
 * A row of a table or an object of a JSON Lines file. Case and punctuation do not matter in the names of its fields. A
 * getter takes the first of its names that has a value, and throws an InputException if none has or the value is of
 * another kind.
 */
public final class Row {
    private static final Pattern NOT_IN_KEYS = Pattern.compile("[^\\p{L}\\p{N}]");
    private static final Pattern TIME = Pattern.compile("(?i)(time[ _]?stamp|date[ _]?time|time) *([(\\[].*[)\\]])?");
    private static final Pattern LIST_SEPARATOR = Pattern.compile("\\s*[;,>|]\\s*");
    private static final Pattern BLANKS = Pattern.compile("[\\s\\h]+");

    private final SourcePosition position;
    private final Map<?, ?> asWritten;
    private final Map<String, Object> fields = new LinkedHashMap<>();

    Row(SourcePosition position, Map<?, ?> fields) {
        this.position = position;
        this.asWritten = fields;
        fields.forEach((name, value) -> {
            if (value != null && !value.equals("")) {
                this.fields.putIfAbsent(key(name.toString()), value);
            }
        });
    }

    static String key(String name) {
        return isTime(name) ? "time" : NOT_IN_KEYS.matcher(name).replaceAll("").toLowerCase(Locale.ROOT);
    }

    /** Whether a column of this name holds the time. */
    public static boolean isTime(String name) {
        return TIME.matcher(name).matches();
    }

    /** Whether any of these has a value. */
    public boolean has(String... names) {
        return Arrays.stream(names).map(Row::key).anyMatch(fields::containsKey);
    }

    /** Whether the field holds this text. */
    public boolean is(String name, String text) {
        return has(name) && text(name).equalsIgnoreCase(text);
    }

    /** Text, a BigDecimal, a Boolean, a list or a map. */
    public Object value(String... names) {
        return Arrays.stream(names)
                .map(name -> fields.get(key(name)))
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow(() -> error("the " + names[0] + " is missing"));
    }

    public String text(String... names) {
        return value(names).toString();
    }

    public double number(String... names) {
        String text = text(names);
        return Cells.number(text).orElseThrow(() -> unlike(text, "a number"));
    }

    /** Unix seconds. */
    public double time(String... names) {
        String text = text(names);
        return Cells.time(text).orElseThrow(() -> unlike(text, "a time in Unix seconds or ISO 8601"));
    }

    /** The {@link Names#local local name} of one node. */
    public String node(String... names) {
        return Names.local(text(names));
    }

    /** The local names in an array, or in a cell that lists them. Empty if there is no such field. */
    public List<String> nodes(String... names) {
        return has(names) ? nodesIn(value(names)) : List.of();
    }

    /** An array of lists of nodes, or one such list. Empty if there is no such field. */
    public List<List<String>> paths(String... names) {
        if (has(names) && value(names) instanceof List<?> list && list.stream().allMatch(List.class::isInstance)) {
            return list.stream().map(Row::nodesIn).toList();
        }
        return has(names) ? List.of(nodes(names)) : List.of();
    }

    /** A nested object, without fields if there is none. */
    public Row object(String name) {
        return new Row(position, fields.get(key(name)) instanceof Map<?, ?> nested ? nested : Map.of());
    }

    /** The objects in an array. Empty if there is no such field. */
    public List<Row> objects(String name) {
        return fields.get(key(name)) instanceof List<?> list
                ? list.stream()
                        .filter(Map.class::isInstance)
                        .map(member -> new Row(position, (Map<?, ?>) member))
                        .toList()
                : List.of();
    }

    /** The fields that hold numbers, in order and under their names as written. */
    public Map<String, Double> numbers() {
        Map<String, Double> numbers = new LinkedHashMap<>();
        asWritten.forEach((name, value) ->
                Cells.number(String.valueOf(value)).ifPresent(number -> numbers.put(name.toString(), number)));
        return numbers;
    }

    /** The names of the fields that hold arrays. */
    public List<String> arrays() {
        return fields.keySet().stream()
                .filter(name -> fields.get(name) instanceof List<?>)
                .toList();
    }

    public boolean isEmpty() {
        return fields.isEmpty();
    }

    public InputException error(String message) {
        return new InputException(position, "bad-row", message);
    }

    private InputException unlike(String text, String kind) {
        return error("\"" + text + "\" is not " + kind);
    }

    private static List<String> nodesIn(Object value) {
        String cell = value instanceof List<?> ? "" : value.toString();
        Stream<?> members = value instanceof List<?> list
                ? list.stream()
                : (LIST_SEPARATOR.matcher(cell).find() ? LIST_SEPARATOR : BLANKS).splitAsStream(cell);
        return members.map(member -> Names.local(String.valueOf(member))).toList();
    }
}
