package org.fovea.rules.internal.rule;

import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import org.fovea.rules.internal.graph.DecisionGraph;
import org.fovea.rules.internal.graph.InputParameter;
import org.fovea.rules.internal.type.Values;
import org.fovea.rules.model.Argument;
import org.fovea.rules.model.Binding;
import org.fovea.rules.model.Condition;
import org.fovea.rules.model.Rule;
import org.jspecify.annotations.Nullable;

/** A rule in the words of its blocks. A value that comes from the pattern stands in square brackets. */
record Sentence(Rule rule, @Nullable Space space) {
    private static final String BLANK = "___";

    String text() {
        StringJoiner actions = new StringJoiner("; ");
        for (Binding binding : rule.bindings()) {
            BusinessBlock<?> action = space == null ? null : space.actions().get(binding.action());
            actions.add(clause(
                            action,
                            "then " + binding.action(),
                            space == null ? Map.of() : space.arguments(rule, binding))
                    + conditions(", only if ", " and ", binding.conditions())
                    + conditions(", unless ", " or ", binding.exceptions()));
        }
        return clause(pattern(), "if " + rule.pattern(), rule.inputs()) + ", " + actions;
    }

    private @Nullable BusinessBlock<DecisionGraph> pattern() {
        return space == null ? null : space.patterns().get(rule.pattern());
    }

    private String clause(@Nullable BusinessBlock<?> block, String ifGone, Map<String, Argument> arguments) {
        if (block == null) {
            return ifGone;
        }
        return ArgumentFormat.PLACEHOLDER.matcher(block.text()).replaceAll(blank -> {
            Argument argument = arguments.get(blank.group(1));
            InputParameter input = block.inputs().get(blank.group(1));
            if (argument == null && input != null && input.value() != null) {
                argument = new Argument.Constant(input.value());
            }
            return Matcher.quoteReplacement(input == null ? blank.group() : words(argument));
        });
    }

    private String conditions(String opening, String connective, List<Condition> conditions) {
        StringJoiner clauses = new StringJoiner(connective, opening, "").setEmptyValue("");
        for (Condition condition : conditions) {
            if (condition instanceof Condition.Comparing comparing) {
                clauses.add(output(comparing.output()) + " "
                        + comparing.comparison().wording() + " " + words(comparing.value()));
            } else {
                clauses.add(((Condition.Expression) condition).source());
            }
        }
        return clauses.toString();
    }

    private String words(@Nullable Argument argument) {
        if (argument instanceof Argument.Constant constant) {
            return Values.text(constant.value());
        }
        if (argument instanceof Argument.Output output) {
            return "[" + output(output.name()) + "]";
        }
        if (argument instanceof Argument.Expression expression) {
            return "[" + expression.source() + "]";
        }
        return argument instanceof Argument.Concatenation joined
                ? joined.parts().stream().map(this::words).collect(Collectors.joining())
                : BLANK;
    }

    private String output(String id) {
        BusinessBlock<DecisionGraph> pattern = pattern();
        DecisionGraph.Output output =
                pattern == null ? null : pattern.definition().outputs().get(id);
        return output == null ? id : output.heading().name();
    }
}
