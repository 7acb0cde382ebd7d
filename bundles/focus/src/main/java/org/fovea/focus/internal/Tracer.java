package org.fovea.focus.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.fovea.api.processing.IterationTrace;
import org.fovea.api.source.TemplateException;
import org.fovea.api.template.RuleInstance;
import org.jspecify.annotations.Nullable;

/** Watches one iteration, to tell a person what happened in it. */
final class Tracer {
    private static final int FIRINGS_KEPT = 20;

    private final Map<String, @Nullable Object> variables;
    private final PublishedValues published;
    private final Map<String, String> lastSeen = new HashMap<>();
    private final List<IterationTrace.Change> changes = new ArrayList<>();
    private final IdentityHashMap<RuleInstance, Fired> fired = new IdentityHashMap<>();
    private List<RuleInstance> rules = List.of();

    Tracer(Map<String, @Nullable Object> variables, PublishedValues published) {
        this.variables = variables;
        this.published = published;
    }

    /** Notes the variables that differ from the last call. Without a step, it only takes note of their values. */
    void stepDone(@Nullable String step) {
        variables.forEach((name, value) -> {
            String shown = show(name, value);
            if (!shown.equals(lastSeen.put(name, shown)) && step != null) {
                changes.add(new IterationTrace.Change(step, name, shown));
            }
        });
    }

    void built(List<RuleInstance> made) {
        rules = made;
    }

    void fired(RuleInstance rule, long time, Supplier<Map<String, @Nullable Object>> bound) {
        Fired record = fired.computeIfAbsent(rule, first -> new Fired());
        if (record.count++ < FIRINGS_KEPT) {
            StringJoiner values = new StringJoiner(", ");
            new TreeMap<>(bound.get()).forEach((name, value) -> values.add(name + " = " + show(name, value)));
            record.first.add(new IterationTrace.Firing(time, values.toString()));
        }
    }

    IterationTrace trace() {
        return new IterationTrace(rules.stream().map(this::describe).toList(), List.copyOf(changes));
    }

    private IterationTrace.Rule describe(RuleInstance rule) {
        Fired record = fired.getOrDefault(rule, new Fired());
        String reads = rule.binding().inputs().stream().map(Object::toString).collect(Collectors.joining(", "));
        return new IterationTrace.Rule(
                rule.template().position(),
                rule.template().engine(),
                rule.template().describe(rule),
                rule.output() == null ? reads : reads + " -> " + rule.output(),
                record.count,
                List.copyOf(record.first));
    }

    private String show(String name, @Nullable Object value) {
        try {
            return String.valueOf(published.of(name, value));
        } catch (TemplateException notPlain) {
            return "(a " + Objects.requireNonNull(value).getClass().getSimpleName() + ")";
        }
    }

    private static final class Fired {
        private final List<IterationTrace.Firing> first = new ArrayList<>();
        private int count;
    }
}
