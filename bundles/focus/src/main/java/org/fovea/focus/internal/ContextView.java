package org.fovea.focus.internal;

import java.util.AbstractMap;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.fovea.api.source.TemplateException;
import org.fovea.api.template.ProcessingContext;
import org.jspecify.annotations.Nullable;

/** Another situation's variables as a map. A value is copied when it is first read, so a view costs little. */
public final class ContextView extends AbstractMap<String, @Nullable Object> {
    private final Map<String, Object> reserved;
    private final Map<String, @Nullable Object> frozen;
    private final PlainData data;
    private final boolean writable;
    private final Map<String, @Nullable Object> touched = new LinkedHashMap<>();

    ContextView(Map<String, Object> reserved, Map<String, @Nullable Object> frozen, PlainData data, boolean writable) {
        this.reserved = reserved;
        this.frozen = frozen;
        this.data = data;
        this.writable = writable;
    }

    /** The variables with what was changed, as they are stored. */
    Map<String, @Nullable Object> freeze() {
        Map<String, @Nullable Object> all = data.thaw(frozen);
        all.putAll(touched);
        return data.freeze(all);
    }

    @Override
    public boolean containsKey(Object name) {
        return reserved.containsKey(name) || frozen.containsKey(name) || touched.containsKey(name);
    }

    @Override
    public @Nullable Object get(Object name) {
        Object value = reserved.get(name);
        if (value != null) {
            return ProcessingContext.copyOf(value);
        }
        if (name instanceof String text && frozen.containsKey(text) && !touched.containsKey(text)) {
            touched.put(text, data.thaw(text, frozen.get(text)));
        }
        if (!containsKey(name) && containsKey("$$" + name)) {
            throw new TemplateException("a variable's name starts with $$, as in \"$$" + name + "\"");
        }
        return touched.get(name);
    }

    @Override
    public @Nullable Object put(String name, @Nullable Object value) {
        if (!writable) {
            throw new TemplateException("cannot set " + name + ": this situation is read-only here");
        }
        Object previous = get(name);
        new ProcessingContext(null, reserved, touched).set(name, value);
        return previous;
    }

    @Override
    public Set<Entry<String, @Nullable Object>> entrySet() {
        Map<String, @Nullable Object> all = new TreeMap<>();
        Stream.of(reserved, frozen, touched)
                .flatMap(part -> part.keySet().stream())
                .toList()
                .forEach(name -> all.put(name, get(name)));
        return Collections.unmodifiableMap(all).entrySet();
    }
}
