package org.fovea.learning.internal.operator;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.fovea.api.events.Event;
import org.fovea.api.functions.Model;
import org.fovea.api.functions.ModelCalls;
import org.fovea.api.learning.Setting;
import org.fovea.api.learning.StreamOperator;
import org.fovea.api.model.NaturalOrder;
import org.fovea.api.results.Output;
import org.fovea.api.source.TemplateException;
import org.fovea.api.template.Formula;
import org.jspecify.annotations.Nullable;

/** Applies a model to each event. With several inputs, it takes each node's newest event of each. */
public final class ScoreOperator implements StreamOperator {
    @Override
    public String name() {
        return "score";
    }

    @Override
    public Plan init(Setting settings, Context context) {
        settings.only("model", "features");
        Setting model = settings.require("model");
        context.functions().requireModel(model.text(), model.positionAt(0));
        String[] inputs = context.inputs().stream().map(Schema::name).toArray(String[]::new);
        List<Formula> features = settings.find("features").stream()
                .flatMap(all -> all.items().stream())
                .map(text -> context.formula(text, inputs))
                .toList();
        Model newest = context.functions().findModel(model.text(), Long.MAX_VALUE);
        if (features.isEmpty() && inputs.length == 1 && newest != null) {
            context.mayRead(newest.features());
        }
        return new Scoring(context, model.text(), features);
    }

    private record Scoring(Context context, String model, List<Formula> features) implements Plan {
        @Override
        public @Nullable List<String> fields() {
            return ComputeOperator.passedOn(context, List.of("value", "score", "probability", "model", "version"));
        }

        @Override
        public Instance open(Output output, @Nullable Object state) {
            return new Running(this, output, state == null ? Map.of() : Values.saved(state));
        }
    }

    private static final class Running implements Instance {
        private final Scoring plan;
        private final Output output;
        private final Map<String, Map<String, Event>> newest = new TreeMap<>();

        /** The nodes with events of the present instant, which are scored once all of those have come. */
        private final Set<String> changed = new TreeSet<>(NaturalOrder::compare);

        private long instant;

        Running(Scoring plan, Output output, Map<String, Object> state) {
            this.plan = plan;
            this.output = output;
            if (!state.isEmpty()) {
                Values.<Map<String, Map<String, Event>>>saved(state.get("newest"))
                        .forEach((node, events) -> newest.put(node, new TreeMap<>(events)));
                changed.addAll(Values.<List<String>>saved(state.get("changed")));
                instant = Values.<Long>saved(state.get("instant"));
            }
        }

        @Override
        public void push(int input, Event event) {
            String name = plan.context.inputs().get(input).name();
            if (plan.context.inputs().size() == 1) {
                score(event.node(), Map.of(name, event), event.time());
                return;
            }
            String node = Objects.requireNonNullElse(event.node(), "");
            Map<String, Event> events = newest.computeIfAbsent(node, first -> new TreeMap<>());
            events.put(name, event);
            if (events.size() == plan.context.inputs().size()) {
                changed.add(node);
                instant = event.time();
            }
        }

        @Override
        public long nextHeartbeat() {
            return changed.isEmpty() ? NEVER : instant + 1;
        }

        @Override
        public void heartbeat(long time) {
            done();
        }

        @Override
        public void done() {
            List<String> nodes = List.copyOf(changed);
            changed.clear();
            RuntimeException failure = null;
            for (String node : nodes) {
                try {
                    score(Values.node(node), Objects.requireNonNull(newest.get(node)), instant);
                } catch (TemplateException e) {
                    failure = e;
                }
            }
            if (failure != null) {
                throw failure;
            }
        }

        private void score(@Nullable String node, Map<String, Event> events, long time) {
            Map<String, @Nullable Object> variables = new HashMap<>();
            Map<String, @Nullable Object> fields = new LinkedHashMap<>();
            events.forEach((input, event) -> {
                variables.putAll(plan.context.variables(event));
                variables.put(input, event.text() == null ? variables.get("value") : event.text());
                fields.putAll(event.fields());
            });
            ModelCalls models = plan.context.functions().modelsAt(time);
            List<@Nullable Object> features = new ArrayList<>();
            plan.features.forEach(feature -> features.add(feature.evaluate(variables, time)));
            if (features.isEmpty()) {
                List<String> names = models.model(plan.model).features();
                names.forEach(name -> features.add(byName(name, variables, names.size() == 1)));
            }
            models.score(plan.model, features).forEach((name, value) -> fields.put(name, Values.plain(value)));
            output.emit(node, Values.numberOrNaN(fields.getOrDefault("probability", fields.get("value"))), fields);
        }

        private static @Nullable Object byName(String feature, Map<String, @Nullable Object> variables, boolean sole) {
            if (variables.containsKey(feature)) {
                return variables.get(feature);
            }
            return variables.get(variables.keySet().stream()
                    .filter(feature::equalsIgnoreCase)
                    .sorted()
                    .findFirst()
                    .or(() -> Optional.of(variables.get("text") == null ? "value" : "text")
                            .filter(fallback -> sole))
                    .orElseThrow(() -> new TemplateException(
                            "no input or field is called " + feature + "; list the values under features")));
        }

        @Override
        public Object save() {
            Map<String, Object> copy = new LinkedHashMap<>();
            newest.forEach((node, events) -> copy.put(node, new LinkedHashMap<>(events)));
            return new TreeMap<>(Map.of("newest", copy, "changed", List.copyOf(changed), "instant", instant));
        }
    }
}
