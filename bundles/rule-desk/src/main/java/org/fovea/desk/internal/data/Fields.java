package org.fovea.desk.internal.data;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fovea.api.http.RequestException;
import org.fovea.api.source.Spelling;

/**
 * An object's members, read by type. A wrong one throws a {@link RequestException} that names its path.
 *
 * @param path that of the object, with a dot at its end unless it is empty
 */
public record Fields(String path, Map<String, Object> members) {
    private static final int LONGEST_QUOTE = 80;

    public static Fields of(Map<?, ?> members) {
        return at("", members);
    }

    /** A user's text, cut to fit in a message. */
    public static String quote(String text) {
        return "\"" + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text) + "\"";
    }

    /** Refuses any other member, since a misspelt one must not pass for an absent one. */
    public Fields only(String... known) {
        for (String name : members.keySet()) {
            if (!List.of(known).contains(name)) {
                String guess = name.length() > LONGEST_QUOTE ? null : Spelling.didYouMean(name, List.of(known));
                throw new RequestException(
                        400,
                        "unknown-field",
                        "there is no field " + quote(path + name),
                        guess != null ? guess : "use one of: " + String.join(", ", known));
            }
        }
        return this;
    }

    public boolean has(String name) {
        return members.containsKey(name);
    }

    public Optional<Object> value(String name) {
        return Optional.ofNullable(members.get(name));
    }

    public Optional<String> optionalText(String name) {
        return typed(name, String.class, "a text");
    }

    public String text(String name) {
        return optionalText(name).orElseThrow(() -> missing(name));
    }

    public Optional<Long> optionalNumber(String name) {
        return value(name).map(value -> whole(name, value));
    }

    public long number(String name) {
        return optionalNumber(name).orElseThrow(() -> missing(name));
    }

    public boolean flag(String name, boolean usual) {
        return typed(name, Boolean.class, "true or false").orElse(usual);
    }

    public <E extends Enum<E>> Optional<E> word(String name, Class<E> type) {
        List<E> constants = List.of(type.getEnumConstants());
        return optionalText(name)
                .map(text -> constants.stream()
                        .filter(constant -> Json.word(constant).equalsIgnoreCase(text))
                        .findFirst()
                        .orElseThrow(() -> bad(
                                name,
                                "one of "
                                        + String.join(
                                                ", ",
                                                constants.stream()
                                                        .map(Json::word)
                                                        .toList()))));
    }

    /** Empty if it is absent. */
    public Fields object(String name) {
        Object value = members.getOrDefault(name, Map.of());
        if (value instanceof Map<?, ?> map) {
            return at(path + name + ".", map);
        }
        throw bad(name, "an object");
    }

    public List<Fields> objects(String name) {
        Fields elements = elements(name);
        return elements.names().map(elements::object).toList();
    }

    public List<String> texts(String name) {
        Fields elements = elements(name);
        return elements.names().map(elements::text).toList();
    }

    public List<Long> numbers(String name) {
        Fields elements = elements(name);
        return elements.names().map(elements::number).toList();
    }

    /** A copy without the member at a path such as {@code bindings.0.inputs.text}, if there is one. */
    public Fields without(String member) {
        String[] parts = member.split("\\.", 2);
        if (parts.length == 1) {
            return new Fields(path, Json.with(members, member, null));
        }
        Object inner = members.get(parts[0]);
        if (inner instanceof List<?> && parts[1].contains(".")) {
            inner = List.copyOf(elements(parts[0]).without(parts[1]).members.values());
        } else if (inner instanceof Map<?, ?>) {
            inner = object(parts[0]).without(parts[1]).members;
        }
        return new Fields(path, Json.with(members, parts[0], inner));
    }

    public Stream<String> names() {
        return members.keySet().stream();
    }

    public RequestException bad(String name, String expected) {
        return new RequestException(
                400, "bad-field", path + name + " must be " + expected, "/api/openapi.json describes the body");
    }

    public RequestException missing(String name) {
        return new RequestException(
                400,
                "missing-field",
                "the field " + path + name + " is missing",
                "/api/openapi.json describes the body");
    }

    /** A list's elements, named by their positions. */
    private Fields elements(String name) {
        if (!(members.getOrDefault(name, List.of()) instanceof List<?> list)) {
            throw bad(name, "a list");
        }
        Map<String, Object> numbered = new LinkedHashMap<>();
        IntStream.range(0, list.size()).forEach(i -> numbered.put(Integer.toString(i), list.get(i)));
        return new Fields(path + name + ".", numbered);
    }

    private long whole(String name, Object value) {
        if (value instanceof Long || value instanceof Integer) {
            return ((Number) value).longValue();
        }
        throw bad(name, "a whole number");
    }

    private <T> Optional<T> typed(String name, Class<T> type, String expected) {
        Object value = members.get(name);
        if (value != null && !type.isInstance(value)) {
            throw bad(name, expected);
        }
        return Optional.ofNullable(type.cast(value));
    }

    private static Fields at(String path, Map<?, ?> map) {
        Map<String, Object> members = new LinkedHashMap<>();
        map.forEach((name, value) -> members.compute(String.valueOf(name), (key, none) -> value));
        return new Fields(path, members);
    }
}
