package org.fovea.eml.internal.value;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads a map of plain data, however its numbers were stored. */
public record Saved(Map<?, ?> fields) {
    public static Saved of(@Nullable Object data) {
        return new Saved((Map<?, ?>) Objects.requireNonNull(data));
    }

    public boolean has(String name) {
        return fields.get(name) != null;
    }

    public Object get(String name) {
        return Objects.requireNonNull(fields.get(name), name);
    }

    public long number(String name) {
        return ((Number) get(name)).longValue();
    }

    public String text(String name) {
        return has(name) ? (String) get(name) : "";
    }

    public boolean flag(String name) {
        return has(name) && (Boolean) get(name);
    }

    public Saved part(String name) {
        return of(get(name));
    }

    /** Empty if the field is absent. */
    public List<?> list(String name) {
        return has(name) ? (List<?>) get(name) : List.of();
    }

    public List<Saved> parts(String name) {
        return list(name).stream().map(Saved::of).toList();
    }

    @SuppressWarnings("unchecked") // Saved as texts.
    public List<String> texts(String name) {
        return List.copyOf((List<String>) list(name));
    }
}
