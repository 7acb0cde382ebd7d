package org.fovea.api.template;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fovea.api.functions.Model;
import org.fovea.api.functions.ModelCalls;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.knowledge.Position;
import org.fovea.api.model.Area;
import org.fovea.api.model.Window;
import org.fovea.api.source.TemplateException;
import org.jspecify.annotations.Nullable;

/**
 * The variables that a template's code works on, and its {@code CONTEXT} in MVEL. Names include their {@code $$}.
 * Each phase adds the methods that it allows in a subclass. One thread. Misuse throws a TemplateException.
 */
public class ProcessingContext implements ModelCalls {
    private final @Nullable Knowledge knowledge;
    private final Map<String, Object> reserved;
    private final Map<String, @Nullable Object> variables;
    private @Nullable ModelCalls models;

    /**
     * Works on the given maps, without copying them.
     *
     * @param knowledge null where the model forbids queries
     * @param reserved the read-only variables
     */
    public ProcessingContext(
            @Nullable Knowledge knowledge, Map<String, Object> reserved, Map<String, @Nullable Object> variables) {
        this.knowledge = knowledge;
        this.reserved = reserved;
        this.variables = variables;
    }

    /** A context with the same variables, in which assignments do not reach this one. */
    public final ProcessingContext fork() {
        ProcessingContext copy = new ProcessingContext(knowledge, reserved, new HashMap<>(variables));
        copy.models = models;
        return copy;
    }

    /** Lets the code call models, in the versions of its moment. */
    public final void useModels(ModelCalls inForce) {
        models = inForce;
    }

    @Override
    public final Model model(String name) {
        if (models == null) {
            throw new TemplateException("models and tables cannot be used here");
        }
        return models.model(name);
    }

    public final boolean has(String name) {
        return variables.containsKey(name) || reserved.containsKey(name);
    }

    /** A reserved variable gives a copy. */
    public final @Nullable Object get(String name) {
        Object value = reserved.get(name);
        if (value != null) {
            return copyOf(value);
        }
        if (!variables.containsKey(name)) {
            throw new TemplateException(name + " has not been set");
        }
        return variables.get(name);
    }

    public final void set(String name, @Nullable Object value) {
        requireWritable(name);
        variables.put(name, value);
    }

    /** Adds to any collection; makes a set if the variable is unset or null. */
    @SuppressWarnings("unchecked") // Templates' collections are untyped.
    public final void addToSet(String name, @Nullable Object value) {
        requireWritable(name);
        Object target = variables.computeIfAbsent(name, unset -> new LinkedHashSet<>());
        if (!(target instanceof Collection<?>)) {
            throw new TemplateException("cannot add to " + name + ": it holds " + target + ", not a collection");
        }
        ((Collection<@Nullable Object>) target).add(value);
    }

    public final Set<Object> querySet(String query) {
        return querySet(query, Map.of());
    }

    public final Set<Object> querySet(String query, Map<String, ?> bindings) {
        return new LinkedHashSet<>(select(query, bindings));
    }

    public final @Nullable Object queryScalar(String query) {
        return queryScalar(query, Map.of());
    }

    /** The first value, or null if there is none. */
    public final @Nullable Object queryScalar(String query, Map<String, ?> bindings) {
        List<Object> values = select(query, bindings);
        return values.isEmpty() ? null : values.get(0);
    }

    /** Where a node is, or null if the knowledge does not say. */
    public final @Nullable Position position(String node) {
        return requireKnowledge().position(node);
    }

    /**
     * The readings of a focus node, from the template's look-back before the frame to the frame's end. Only an
     * iteration has them.
     */
    public Window readings(String node, String measurement) {
        throw new TemplateException("readings are available only during an iteration");
    }

    /** Gives a value that a template may change without reaching the runtime's own. */
    public static Object copyOf(Object reservedValue) {
        if (reservedValue instanceof Area area) {
            return area.copy();
        }
        return reservedValue instanceof List<?> list ? new ArrayList<>(list) : reservedValue;
    }

    private List<Object> select(String query, Map<String, ?> bindings) {
        return requireKnowledge().select(query, bindings, name -> get("$$" + name));
    }

    private Knowledge requireKnowledge() {
        if (knowledge == null) {
            throw new TemplateException("the knowledge base cannot be queried here");
        }
        return knowledge;
    }

    private void requireWritable(String name) {
        if (!name.startsWith("$$")) {
            throw new TemplateException("a variable's name starts with $$, as in \"$$" + name + "\"");
        }
        if (reserved.containsKey(name)) {
            throw new TemplateException(name + " is read-only");
        }
    }
}
