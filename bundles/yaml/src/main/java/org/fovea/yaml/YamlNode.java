package org.fovea.yaml;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.fovea.api.model.Times;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.source.Spelling;
import org.jspecify.annotations.Nullable;

/**
 * A scalar, a list or a mapping. Immutable. A scalar is text until it is asked for as something else, so {@code no},
 * {@code 1.10} and {@code 16:08} stay what was typed. A value of the wrong kind throws an InputException at its place.
 */
public final class YamlNode {
    private static final Set<String> NULLS = Set.of("", "~", "null", "Null", "NULL");
    private static final Pattern INTEGER = Pattern.compile("[-+]?\\d{1,18}");
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*+|\\.\\d+)([eE][-+]?\\d{1,3})?");
    private static final int LONGEST_NUMBER = 60;

    enum Style {
        PLAIN,
        QUOTED,
        BLOCK,
        LIST,
        MAPPING
    }

    private final Style style;
    private final String text;
    private final List<YamlNode> items;
    private final Map<String, YamlNode> entries;
    private final Place place;
    private final @Nullable YamlNode key;

    private YamlNode(
            Style style,
            String text,
            List<YamlNode> items,
            Map<String, YamlNode> entries,
            Place place,
            @Nullable YamlNode key) {
        this.style = style;
        this.text = text;
        this.items = items;
        this.entries = entries;
        this.place = place;
        this.key = key;
    }

    static YamlNode scalar(String text, Style style, Place place) {
        return new YamlNode(style, text, List.of(), Map.of(), place, null);
    }

    static YamlNode list(List<YamlNode> items, Place place) {
        return new YamlNode(Style.LIST, "", List.copyOf(items), Map.of(), place, null);
    }

    static YamlNode mapping(Map<String, YamlNode> entries, Place place) {
        return new YamlNode(Style.MAPPING, "", List.of(), Collections.unmodifiableMap(entries), place, null);
    }

    YamlNode under(@Nullable YamlNode name) {
        return new YamlNode(style, text, items, entries, place, name);
    }

    String written() {
        return text;
    }

    /** Nothing, {@code ~} or {@code null}, without quotes. */
    public boolean isNull() {
        return style == Style.PLAIN && NULLS.contains(text);
    }

    public boolean isList() {
        return style == Style.LIST;
    }

    public boolean isMapping() {
        return style == Style.MAPPING;
    }

    public boolean isQuoted() {
        return style == Style.QUOTED;
    }

    public String text() {
        if (isList() || isMapping() || (isNull() && text.isEmpty())) {
            throw expected("one value", isNull() ? null : SyntaxErrors.QUOTE);
        }
        return text;
    }

    public long integer() {
        if (!INTEGER.matcher(text).matches()) {
            throw expected("a whole number", null);
        }
        return Long.parseLong(text);
    }

    public double number() {
        if (!isNumber()) {
            throw expected("a number", text.contains(",") ? "use a decimal point, and no grouping" : null);
        }
        return Double.parseDouble(text);
    }

    public boolean isNumber() {
        return text.length() <= LONGEST_NUMBER
                && NUMBER.matcher(text).matches()
                && Double.isFinite(Double.parseDouble(text));
    }

    /** Also takes yes, no, on and off, since there is no doubt where a truth value is wanted. */
    public boolean truth() {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on" -> true;
            case "false", "no", "off" -> false;
            default -> throw expected("true or false", null);
        };
    }

    public Duration duration() {
        return Times.duration(text.equals("0") ? "0s" : text.replace(" ", ""))
                .orElseThrow(() -> expected("a duration such as 250ms, 90s, 5m, 1h30m or 2d", null));
    }

    /** Nothing is an empty list, and anything but a list is a list of one. */
    public List<YamlNode> items() {
        return isList() || isNull() ? items : List.of(this);
    }

    /** In the order written. Nothing is an empty mapping. */
    public Map<String, YamlNode> entries() {
        if (!isMapping() && !isNull()) {
            throw expected("keys with values", text.contains(":") ? "a space must follow the colon" : null);
        }
        return entries;
    }

    /** Whether the key is there, even with nothing after it. */
    public boolean has(String name) {
        return entries().containsKey(name);
    }

    /** A null value if the key is absent. */
    public YamlNode get(String name) {
        YamlNode value = entries().get(name);
        return value != null ? value : scalar("", Style.PLAIN, place).under(key);
    }

    /** Empty if the key is absent or has nothing after it. */
    public Optional<YamlNode> find(String name) {
        return Optional.ofNullable(entries().get(name)).filter(value -> !value.isNull());
    }

    public YamlNode require(String name) {
        return find(name).orElseThrow(() -> get(name).key().error("missing-key", name + " is missing"));
    }

    /** Refuses any other key, and suggests what was meant. */
    public YamlNode only(String... names) {
        return only(List.of(names));
    }

    public YamlNode only(Collection<String> names) {
        entries().forEach((name, value) -> {
            if (!names.contains(name)) {
                throw value.key().unknown("key", names);
            }
        });
        return this;
    }

    /** The choice that this scalar names. */
    public <T> T among(String what, Map<String, ? extends T> choices) {
        T choice = choices.get(text());
        if (choice == null) {
            throw unknown(what, choices.keySet());
        }
        return choice;
    }

    /** The key that it stands under, or else itself. */
    public YamlNode key() {
        return key == null ? this : key;
    }

    /** This mapping with one entry added or replaced. */
    public YamlNode with(String name, YamlNode value) {
        Map<String, YamlNode> changed = new LinkedHashMap<>(entries());
        changed.put(name, value);
        return mapping(changed, place).under(key);
    }

    /** This mapping with only those of its entries that are named. */
    public YamlNode select(Collection<String> names) {
        Map<String, YamlNode> kept = new LinkedHashMap<>(entries());
        kept.keySet().retainAll(names);
        return mapping(kept, place).under(key);
    }

    /** As plain data. A scalar without quotes is a Long, Double or Boolean only if that is written in just this way. */
    public @Nullable Object data() {
        if (isMapping()) {
            Map<String, @Nullable Object> data = new LinkedHashMap<>();
            entries.forEach((name, value) -> data.put(name, value.data()));
            return data;
        }
        if (isList()) {
            List<@Nullable Object> data = new ArrayList<>();
            items.forEach(item -> data.add(item.data()));
            return data;
        }
        return isNull() ? null : scalarData();
    }

    private Object scalarData() {
        if (style != Style.PLAIN) {
            return text;
        }
        if (INTEGER.matcher(text).matches() && Long.toString(integer()).equals(text)) {
            return integer();
        }
        if (isNumber() && Double.toString(number()).equals(text)) {
            return number();
        }
        return text.equals("true") || text.equals("false") ? Boolean.valueOf(text) : text;
    }

    /** Costs the length of the file, so ask only for a message. */
    public SourcePosition position() {
        return isNull() && text.isEmpty() && key != null ? key.position() : place.position();
    }

    /** The place of a character of this scalar's text. */
    public SourcePosition positionAt(int character) {
        return place.within(text, character, style);
    }

    public InputException error(String code, String message) {
        return error(code, message, null);
    }

    public InputException error(String code, String message, @Nullable String hint) {
        return new InputException(Diagnostic.error(position(), code, message).suggest(hint));
    }

    /** For a scalar that names no known thing. The code is {@code unknown-} and what it should be. */
    public InputException unknown(String what, Collection<String> known) {
        String hint = text.length() > LONGEST_NUMBER ? null : Spelling.didYouMean(text, known);
        if (hint == null && !known.isEmpty()) {
            hint = "known here: " + known.stream().sorted().limit(30).collect(Collectors.joining(", "));
        }
        return error("unknown-" + what.replace(' ', '-'), "there is no " + what + " " + shown(), hint);
    }

    private InputException expected(String what, @Nullable String hint) {
        return error("wrong-value", "expected " + what + ", but found " + shown(), hint);
    }

    private String shown() {
        if (isList() || isMapping()) {
            return isList() ? "a list" : "keys with values";
        }
        String start = text.length() > LONGEST_NUMBER ? text.substring(0, LONGEST_NUMBER) + "..." : text;
        return isNull() && text.isEmpty() ? "nothing" : '"' + start + '"';
    }
}
