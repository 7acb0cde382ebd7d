package org.fovea.rules.internal.rule;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fovea.rules.internal.graph.ActionDefinition;
import org.fovea.rules.internal.graph.DecisionGraph;
import org.fovea.rules.internal.type.Saved;
import org.fovea.rules.internal.type.ValueType;
import org.fovea.rules.internal.type.Values;
import org.fovea.rules.model.Argument;
import org.fovea.rules.model.Binding;
import org.fovea.rules.model.Condition;
import org.fovea.rules.model.Inconsistency;
import org.fovea.rules.model.Rule;
import org.jspecify.annotations.Nullable;

/** Whether a rule keeps the structure and the preset values of its rule template. */
final class TemplateMatch {
    private TemplateMatch() {}

    static Optional<Inconsistency> mismatch(Rule rule, Space space) {
        if (rule.template() == null) {
            return Optional.empty();
        }
        Rule template = space.templates().get(rule.template());
        if (template == null) {
            String gone = RuleCompiler.missing(
                    "rule template", rule.template(), space.templates().keySet());
            return Optional.of(new Inconsistency(Inconsistency.Cause.TEMPLATE_MISMATCH, "template", gone));
        }
        return differences(rule, template, space)
                .findFirst()
                .map(path -> new Inconsistency(
                        Inconsistency.Cause.TEMPLATE_MISMATCH,
                        path,
                        "this differs from the rule template " + template.name()));
    }

    private static Stream<String> differences(Rule rule, Rule template, Space space) {
        BusinessBlock<DecisionGraph> pattern = space.patterns().get(template.pattern());
        if (pattern == null || !rule.pattern().equals(template.pattern())) {
            return Stream.of("if");
        }
        if (rule.bindings().size() != template.bindings().size()) {
            return Stream.of("then");
        }
        Stream<String> ofBindings = IntStream.range(0, rule.bindings().size())
                .boxed()
                .flatMap(i -> binding(
                                rule,
                                rule.bindings().get(i),
                                template.bindings().get(i),
                                space)
                        .map(path -> "then[" + i + "]." + path));
        return Stream.concat(inputs(rule.inputs(), template.inputs(), pattern), ofBindings);
    }

    private static Stream<String> binding(Rule rule, Binding given, Binding preset, Space space) {
        BusinessBlock<ActionDefinition> action = space.actions().get(preset.action());
        if (action == null || !given.action().equals(preset.action())) {
            return Stream.of("do");
        }
        DecisionGraph pattern =
                Objects.requireNonNull(space.patterns().get(rule.pattern())).definition();
        return Stream.of(
                        inputs(space.arguments(rule, given), preset.inputs(), action),
                        conditions("when", given.conditions(), preset.conditions(), pattern),
                        conditions("unless", given.exceptions(), preset.exceptions(), pattern))
                .flatMap(paths -> paths);
    }

    private static Stream<String> inputs(
            Map<String, Argument> given, Map<String, Argument> preset, BusinessBlock<?> block) {
        return block.inputs().entrySet().stream()
                .filter(input -> {
                    Object usual = input.getValue().value();
                    Argument argument =
                            given.getOrDefault(input.getKey(), usual == null ? null : new Argument.Constant(usual));
                    return !keeps(
                            argument,
                            preset.get(input.getKey()),
                            input.getValue().type());
                })
                .map(input -> "with." + input.getKey());
    }

    private static Stream<String> conditions(
            String key, List<Condition> given, List<Condition> preset, DecisionGraph pattern) {
        if (given.size() != preset.size()) {
            return Stream.of(key);
        }
        return IntStream.range(0, given.size())
                .filter(i -> !keeps(given.get(i), preset.get(i), pattern))
                .mapToObj(i -> key + "[" + i + "]");
    }

    private static boolean keeps(Condition given, Condition preset, DecisionGraph pattern) {
        if (!(given instanceof Condition.Comparing one && preset instanceof Condition.Comparing other)) {
            return given.equals(preset);
        }
        ValueType output =
                Objects.requireNonNull(pattern.outputs().get(other.output())).type();
        ValueType type = Objects.requireNonNull(Comparisons.valueType(other.comparison(), output));
        return one.output().equals(other.output())
                && one.comparison() == other.comparison()
                && keeps(one.value(), other.value(), type);
    }

    /** Constants are compared as values, so 15m keeps 900s. */
    private static boolean keeps(@Nullable Argument given, @Nullable Argument preset, ValueType type) {
        if (given instanceof Argument.Constant one && preset instanceof Argument.Constant other) {
            return Values.equal(Saved.fitting(type, one.value()), Saved.fitting(type, other.value()));
        }
        return preset == null || preset.equals(given);
    }
}
