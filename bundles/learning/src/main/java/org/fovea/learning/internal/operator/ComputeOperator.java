package org.fovea.learning.internal.operator;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fovea.api.learning.Setting;
import org.fovea.api.learning.StreamOperator;
import org.fovea.api.results.Output;
import org.fovea.api.template.Formula;
import org.jspecify.annotations.Nullable;

/** Filters events, and gives them further fields. */
public final class ComputeOperator implements StreamOperator {
    @Override
    public String name() {
        return "compute";
    }

    @Override
    public Plan init(Setting settings, Context context) {
        settings.only("where", "node", "set");
        String[] names = settings.find("set").stream()
                .flatMap(all -> all.entries().keySet().stream())
                .toArray(String[]::new);
        return new Computation(
                context,
                context.formula(settings, "where", Values.TRUE),
                context.formula(settings, "node", Values.NODE),
                Values.formulas(settings, "set", text -> context.formula(text, names)));
    }

    /** The fields of all inputs and some more; null if an input's are not known. */
    static @Nullable List<String> passedOn(Context context, Collection<String> more) {
        Set<String> fields = new LinkedHashSet<>();
        for (Schema input : context.inputs()) {
            if (input.fields() == null) {
                return null;
            }
            fields.addAll(input.fields());
        }
        fields.addAll(more);
        return List.copyOf(fields);
    }

    private record Computation(Context context, Formula where, Formula node, Map<String, Formula> set) implements Plan {
        @Override
        public @Nullable List<String> fields() {
            return passedOn(context, set.keySet());
        }

        @Override
        public Instance open(Output output, @Nullable Object state) {
            return (input, event) -> {
                Map<String, @Nullable Object> variables = context.variables(event);
                if (!Values.holds(where, variables, event.time())) {
                    return;
                }
                Map<String, @Nullable Object> fields = new LinkedHashMap<>(event.fields());
                if (event.text() != null) {
                    fields.put("text", event.text());
                }
                set.forEach((name, formula) -> {
                    fields.put(name, Values.plain(formula.evaluate(variables, event.time())));
                    variables.put(name, fields.get(name));
                });
                output.emit(
                        Values.node(Values.key(node, variables, event.time())),
                        Values.numberOrNaN(variables.get("value")),
                        fields);
            };
        }
    }
}
