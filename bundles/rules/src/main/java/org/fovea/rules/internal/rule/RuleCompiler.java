package org.fovea.rules.internal.rule;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.Spelling;
import org.fovea.rules.internal.expression.Environment;
import org.fovea.rules.internal.expression.Evaluator;
import org.fovea.rules.internal.expression.Expression;
import org.fovea.rules.internal.expression.Scope;
import org.fovea.rules.internal.graph.ActionDefinition;
import org.fovea.rules.internal.graph.DecisionGraph;
import org.fovea.rules.internal.graph.Definition;
import org.fovea.rules.internal.graph.InputParameter;
import org.fovea.rules.internal.type.Basic;
import org.fovea.rules.internal.type.Conversion;
import org.fovea.rules.internal.type.Failure;
import org.fovea.rules.internal.type.ValueType;
import org.fovea.rules.internal.type.Values;
import org.fovea.rules.model.Argument;
import org.fovea.rules.model.Binding;
import org.fovea.rules.model.Condition;
import org.fovea.rules.model.Inconsistency;
import org.fovea.rules.model.Inconsistency.Cause;
import org.fovea.rules.model.Rule;
import org.fovea.yaml.Yaml;
import org.jspecify.annotations.Nullable;

/** Assembles one rule in its space, and finds all that is inconsistent in it. */
final class RuleCompiler {
    private final Rule rule;
    private final Space space;
    private final List<Inconsistency> found = new ArrayList<>();
    private final Map<String, ValueType> outputs = new LinkedHashMap<>();

    RuleCompiler(Rule rule, Space space) {
        this.rule = rule;
        this.space = space;
    }

    CompiledRule compile() {
        String sentence = new Sentence(rule, space).text();
        BusinessBlock<DecisionGraph> pattern = space.patterns().get(rule.pattern());
        if (pattern == null) {
            note(
                    Cause.PATTERN_GONE,
                    "if",
                    missingBlock("pattern", rule.pattern(), space.patterns(), space.patternDefinitions()));
            return new CompiledRule(rule, null, Map.of(), List.of(), found, sentence);
        }
        Map<String, @Nullable Object> inputs = new LinkedHashMap<>();
        Environment nothing = Environment.of(0, null, Map.of());
        arguments(pattern, rule.inputs(), "with", true)
                .forEach((name, value) -> inputs.put(name, value.evaluate(nothing)));
        boolean detects = found.isEmpty();
        pattern.definition().outputs().forEach((name, output) -> outputs.put(name, output.type()));
        List<CompiledRule.Reaction> reactions = new ArrayList<>();
        for (int i = 0; i < rule.bindings().size(); i++) {
            reaction(rule.bindings().get(i), "then[" + i + "]").ifPresent(reactions::add);
        }
        TemplateMatch.mismatch(rule, space).ifPresent(found::add);
        return new CompiledRule(rule, detects ? pattern : null, inputs, reactions, List.copyOf(found), sentence);
    }

    static String missing(String what, String name, Collection<String> known) {
        String hint = name.length() > 100 ? null : Spelling.didYouMean(name, known);
        return "there is no " + what + " " + Values.shown(name) + (hint == null ? "" : "; " + hint);
    }

    private static String missingBlock(
            String kind, String name, Map<String, ?> blocks, Map<String, ? extends Definition> definitions) {
        Definition definition = definitions.get(name);
        return definition != null && definition.heading().text() == null
                ? "the " + kind + " " + name + " has no text, so rules cannot use it as it is"
                : missing("business " + kind, name, blocks.keySet());
    }

    private void note(Cause cause, String path, String message) {
        found.add(new Inconsistency(cause, path, message));
    }

    private void attempt(String path, Runnable compiling) {
        try {
            compiling.run();
        } catch (Failure illegal) {
            note(Cause.ILLEGAL_EXPRESSION, path, illegal.problem());
        } catch (InputException illegal) {
            Diagnostic first = illegal.diagnostics().get(0);
            note(
                    Cause.ILLEGAL_EXPRESSION,
                    path,
                    first.message() + (first.suggestion() == null ? "" : "; " + first.suggestion()));
        }
    }

    private Optional<CompiledRule.Reaction> reaction(Binding binding, String path) {
        BusinessBlock<ActionDefinition> action = space.actions().get(binding.action());
        if (action == null) {
            note(
                    Cause.ACTION_GONE,
                    path + ".do",
                    missingBlock("action", binding.action(), space.actions(), space.actionDefinitions()));
            return Optional.empty();
        }
        Map<String, Evaluator> arguments = arguments(action, space.arguments(rule, binding), path + ".with", false);
        List<Predicate<Environment>> tests = tests(binding.conditions(), path + ".when");
        tests(binding.exceptions(), path + ".unless").forEach(exception -> tests.add(exception.negate()));
        return Optional.of(new CompiledRule.Reaction(action, tests, arguments));
    }

    private Map<String, Evaluator> arguments(
            BusinessBlock<?> block, Map<String, Argument> given, String path, boolean constantsOnly) {
        given.keySet().stream()
                .filter(name -> !block.inputs().containsKey(name))
                .forEach(name -> note(
                        Cause.ILLEGAL_EXPRESSION,
                        path + "." + name,
                        missing("input", name, block.inputs().keySet())));
        Map<String, Evaluator> arguments = new LinkedHashMap<>();
        block.inputs().forEach((name, input) -> {
            Argument argument = given.get(name);
            if (argument != null) {
                attempt(path + "." + name, () -> arguments.put(name, argument(input, argument, constantsOnly)));
            } else if (input.value() != null) {
                arguments.put(name, environment -> input.value());
            } else {
                note(Cause.INPUT_UNSET, path + "." + name, input.heading().name() + " needs a value");
            }
        });
        return arguments;
    }

    private Evaluator argument(InputParameter input, Argument argument, boolean constantsOnly) {
        String name = input.heading().name();
        Object value = argument instanceof Argument.Constant constant
                ? Conversion.typed(input.type(), constant.value())
                : null;
        if (!input.editable() && !Values.equal(value, input.value())) {
            throw new Failure(name + " is fixed at " + Values.shown(input.value()));
        }
        if (!(argument instanceof Argument.Constant)) {
            if (constantsOnly || !input.validators().isEmpty()) {
                throw new Failure(name + " takes only a constant");
            }
            return evaluator(argument, input.type());
        }
        String violation = input.violation(value);
        if (violation != null) {
            throw new Failure(violation);
        }
        return environment -> value;
    }

    private Evaluator evaluator(Argument argument, ValueType wanted) {
        if (argument instanceof Argument.Constant constant) {
            Object value = Conversion.typed(wanted, constant.value());
            return environment -> value;
        }
        if (argument instanceof Argument.Output output) {
            if (!wanted.accepts(outputType(output.name()))) {
                throw new Failure("expected " + wanted + ", but " + output.name() + " is " + outputType(output.name()));
            }
            return environment -> Conversion.to(wanted, environment.variable(output.name()));
        }
        if (argument instanceof Argument.Expression expression) {
            return expression(expression.source(), wanted)::evaluate;
        }
        if (!wanted.accepts(Basic.STRING)) {
            throw new Failure("expected " + wanted + ", but this is a text");
        }
        List<Evaluator> parts = ((Argument.Concatenation) argument)
                .parts().stream().map(part -> evaluator(part, Basic.ANY)).toList();
        return environment -> Values.joined(
                parts.stream().map(part -> part.evaluate(environment)).toList(), "");
    }

    private ValueType outputType(String name) {
        ValueType type = outputs.get(name);
        if (type == null) {
            throw new Failure(missing("output", name, outputs.keySet()));
        }
        return type;
    }

    private Expression expression(String source, ValueType wanted) {
        return Expression.code(Yaml.of(source, "rule " + rule.id()), Scope.of(space.vocabulary(), outputs), wanted);
    }

    private List<Predicate<Environment>> tests(List<Condition> conditions, String path) {
        List<Predicate<Environment>> tests = new ArrayList<>();
        for (int i = 0; i < conditions.size(); i++) {
            Condition condition = conditions.get(i);
            String place = path + "[" + i + "]";
            attempt(place, () -> tests.add(test(condition, place)));
        }
        return tests;
    }

    private Predicate<Environment> test(Condition condition, String path) {
        if (!(condition instanceof Condition.Comparing comparing)) {
            return expression(((Condition.Expression) condition).source(), Basic.BOOLEAN)::holds;
        }
        ValueType output = outputType(comparing.output());
        ValueType type = Comparisons.valueType(comparing.comparison(), output);
        if (type == null) {
            throw new Failure("the comparison " + comparing.comparison().word() + " does not apply to " + output);
        }
        if (comparing.value() == null) {
            note(Cause.INPUT_UNSET, path + ".value", "the condition on " + comparing.output() + " needs a value");
            return environment -> false;
        }
        Evaluator value = evaluator(comparing.value(), type);
        return environment -> Comparisons.holds(
                environment.variable(comparing.output()), comparing.comparison(), value.evaluate(environment));
    }
}
