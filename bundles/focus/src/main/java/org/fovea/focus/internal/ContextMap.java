package org.fovea.focus.internal;

import java.util.AbstractMap;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.fovea.api.source.TemplateException;
import org.fovea.api.template.ProcessingContext;
import org.jspecify.annotations.Nullable;

/** A situation's context as the merge function sees it: a map that also holds the reserved variables. */
public final class ContextMap extends AbstractMap<String, @Nullable Object> {
    private final Map<String, Object> reserved;
    private final Map<String, @Nullable Object> variables;
    private final ProcessingContext context;

    ContextMap(Map<String, Object> reserved, Map<String, @Nullable Object> variables) {
        this.reserved = reserved;
        this.variables = variables;
        this.context = new ProcessingContext(null, reserved, variables);
    }

    @Override
    public boolean containsKey(Object name) {
        return name instanceof String text && context.has(text);
    }

    @Override
    public @Nullable Object get(Object name) {
        return containsKey(name) ? context.get((String) name) : null;
    }

    @Override
    public @Nullable Object put(String name, @Nullable Object value) {
        Object previous = get(name);
        context.set(name, value);
        return previous;
    }

    @Override
    public @Nullable Object remove(Object name) {
        if (reserved.containsKey(name)) {
            throw new TemplateException(name + " is read-only");
        }
        return variables.remove(name);
    }

    @Override
    public Set<Entry<String, @Nullable Object>> entrySet() {
        Map<String, @Nullable Object> all = new TreeMap<>(variables);
        reserved.keySet().forEach(name -> all.put(name, context.get(name)));
        return Collections.unmodifiableSet(all.entrySet());
    }
}
