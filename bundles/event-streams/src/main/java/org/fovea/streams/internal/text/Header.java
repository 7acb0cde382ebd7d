package org.fovea.streams.internal.text;

import java.text.Normalizer;
import java.util.List;

/** The names of a table's columns. Look-ups disregard case, spaces, underscores and a unit in brackets. */
public final class Header {
    public static final int ABSENT = -1;

    /** What a time column is called, the likeliest first. */
    public static final List<String> TIME_NAMES =
            List.of("time", "timestamp", "datetime", "eventtime", "unixtime", "epoch", "date", "ts", "t");

    public static final List<String> NODE_NAMES = List.of("node", "nodeid", "sensor", "sensorid");

    private final List<String> names;
    private final List<String> keys;

    public Header(List<String> names) {
        this.names = List.copyOf(names);
        this.keys = names.stream().map(Header::key).toList();
    }

    public List<String> names() {
        return names;
    }

    /** How many columns there are up to the last one with a name. */
    public int namedWidth() {
        int width = names.size();
        while (width > 0 && names.get(width - 1).isEmpty()) {
            width--;
        }
        return width;
    }

    /** The column of the first of these names that there is, or {@link #ABSENT}. */
    public int find(List<String> choices) {
        return choices.stream()
                .mapToInt(this::find)
                .filter(column -> column != ABSENT)
                .findFirst()
                .orElse(ABSENT);
    }

    public int find(String name) {
        int exact = names.indexOf(name);
        String key = key(name);
        return exact != ABSENT || key.isEmpty() ? exact : keys.indexOf(key);
    }

    /** A later column with the very same name, or {@link #ABSENT}. */
    public int twinOf(int column) {
        int last = names.lastIndexOf(names.get(column));
        return last == column ? ABSENT : last;
    }

    public static String key(String name) {
        String text = Normalizer.normalize(withoutUnit(name), Normalizer.Form.NFKC);
        StringBuilder key = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            if (" _-@#/\r\n".indexOf(text.charAt(i)) < 0) {
                key.append(Character.toLowerCase(text.charAt(i)));
            }
        }
        return key.toString();
    }

    /** {@code power} for {@code power (kW)} and {@code power [kW]}. */
    public static String withoutUnit(String name) {
        int bracket = name.endsWith(")") ? name.lastIndexOf('(') : name.endsWith("]") ? name.lastIndexOf('[') : 0;
        return bracket > 0 ? name.substring(0, bracket).strip() : name;
    }
}
