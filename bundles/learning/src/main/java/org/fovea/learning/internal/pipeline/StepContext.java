package org.fovea.learning.internal.pipeline;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.fovea.api.events.Event;
import org.fovea.api.functions.Functions;
import org.fovea.api.functions.ModelCalls;
import org.fovea.api.learning.Setting;
import org.fovea.api.learning.StreamOperator;
import org.fovea.api.model.Times;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.template.Formula;
import org.fovea.api.template.Formulas;
import org.jspecify.annotations.Nullable;

/** Compiles a step's formulas against the fields of its inputs. */
final class StepContext implements StreamOperator.Context {
    private static final Set<String> PARTS = Set.of("value", "node", "time", "type", "text");
    private static final Pattern MODEL_CALL =
            Pattern.compile("\\b(?:" + String.join("|", ModelCalls.NAMES) + ")\\(\\s*[\"']([^\"']++)");

    private final List<StreamOperator.Schema> inputs;
    private final Formulas formulas;
    private final Functions functions;
    private final Set<String> fields = new TreeSet<>();
    private final Set<String> models = new TreeSet<>();
    private final Set<String> unlisted = new TreeSet<>();

    StepContext(List<StreamOperator.Schema> inputs, Formulas formulas, Functions functions) {
        this.inputs = List.copyOf(inputs);
        this.formulas = formulas;
        this.functions = functions;
        inputs.forEach(input -> fields.addAll(Objects.requireNonNullElse(input.fields(), List.of())));
    }

    List<String> models() {
        return List.copyOf(models);
    }

    @Override
    public List<StreamOperator.Schema> inputs() {
        return inputs;
    }

    @Override
    public Functions functions() {
        return functions;
    }

    @Override
    public Formula formula(Setting text, String... variables) {
        return compile(text.text(), text::positionAt, List.of(variables));
    }

    @Override
    public Formula formula(Setting text, int from, int to) {
        return compile(text.text().substring(from, to), character -> text.positionAt(from + character), List.of());
    }

    private Formula compile(String text, IntFunction<SourcePosition> place, List<String> variables) {
        boolean open = inputs.stream().anyMatch(input -> input.fields() == null);
        MODEL_CALL.matcher(text).results().forEach(call -> models.add(call.group(1)));
        Predicate<String> known = name -> {
            if (PARTS.contains(name) || fields.contains(name) || variables.contains(name)) {
                return true;
            }
            unlisted.add(name);
            return open;
        };
        return formulas.compile(text, place, known, functions);
    }

    @Override
    public void mayRead(List<String> names) {
        names.stream().filter(name -> !PARTS.contains(name)).forEach(unlisted::add);
    }

    /** The fields that it reads, and that only its events can tell. */
    Set<String> unlisted() {
        return Set.copyOf(unlisted);
    }

    @Override
    public Formula formula(Setting settings, String key, Formula fallback) {
        return settings.find(key).map(text -> formula(text)).orElse(fallback);
    }

    @Override
    public Map<String, @Nullable Object> variables(Event event) {
        Map<String, @Nullable Object> variables = new HashMap<>();
        fields.forEach(field -> variables.put(field, null));
        variables.put("value", Double.isNaN(event.value()) ? null : event.value());
        variables.put("node", event.node());
        variables.put("text", event.text());
        variables.put("type", event.type());
        variables.putAll(event.fields());
        variables.put("time", Times.seconds(event.time()));
        return variables;
    }
}
