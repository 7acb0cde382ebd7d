package org.fovea.focus.internal;

import java.util.AbstractMap;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.fovea.api.source.TemplateException;
import org.fovea.api.template.ProcessingContext;
import org.jspecify.annotations.Nullable;

/** Another situation's variables as a read-only map. A value is copied when it is read, so a view costs little. */
public final class ContextView extends AbstractMap<String, @Nullable Object> {
    private final Map<String, Object> reserved;
    private final Map<String, @Nullable Object> frozen;
    private final PlainData data;

    ContextView(Map<String, Object> reserved, Map<String, @Nullable Object> frozen, PlainData data) {
        this.reserved = reserved;
        this.frozen = frozen;
        this.data = data;
    }

    @Override
    public boolean containsKey(Object name) {
        return reserved.containsKey(name) || frozen.containsKey(name);
    }

    @Override
    public @Nullable Object get(Object name) {
        Object value = reserved.get(name);
        return value != null ? ProcessingContext.copyOf(value) : data.thaw(String.valueOf(name), frozen.get(name));
    }

    @Override
    public @Nullable Object put(String name, @Nullable Object value) {
        throw new TemplateException("cannot set " + name + ": this situation is read-only here");
    }

    @Override
    public Set<Entry<String, @Nullable Object>> entrySet() {
        Map<String, @Nullable Object> all = new TreeMap<>();
        Stream.concat(reserved.keySet().stream(), frozen.keySet().stream()).forEach(name -> all.put(name, get(name)));
        return Collections.unmodifiableMap(all).entrySet();
    }
}
