package org.fovea.templates.internal.check;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fovea.api.model.Times;
import org.fovea.templates.internal.parser.Literals;
import org.fovea.templates.internal.syntax.Kind;
import org.fovea.templates.internal.syntax.Operation;
import org.fovea.templates.internal.syntax.Statement;
import org.fovea.templates.internal.syntax.Value;
import org.fovea.templates.internal.text.Code;
import org.fovea.templates.internal.text.Diagnostics;
import org.fovea.templates.internal.text.Values;
import org.jspecify.annotations.Nullable;

/** Finds values of the wrong kind or size for their place. */
final class ValueCheck {
    private final CheckedTemplate template;
    private final Diagnostics diagnostics;
    private final Set<String> declared;

    ValueCheck(CheckedTemplate template, Diagnostics diagnostics) {
        this.template = template;
        this.diagnostics = diagnostics;
        this.declared = template.syntax().all(Statement.Parameter.class).stream()
                .map(parameter -> parameter.variable().name())
                .collect(Collectors.toSet());
    }

    void check() {
        for (Statement statement : template.syntax().statements()) {
            if (statement instanceof Statement.Setting setting) {
                setting(setting.kind(), setting.value());
            } else if (statement instanceof Statement.Frame frame) {
                seconds(frame.start(), "a time in seconds");
                length(frame.duration());
            } else if (statement instanceof Statement.Collision) {
                statement.values().forEach(this::percentage);
            } else if (statement instanceof Statement.Publish publish) {
                condition(publish.condition());
            } else if (statement instanceof Statement.Terminate rule) {
                condition(rule.condition());
                condition(rule.keep());
            } else if (statement instanceof Statement.Reidentify rule) {
                if (!isFixed(rule.within(), Times.LIMIT / 1000.0)) {
                    wrong(rule.within(), "a duration of zero or more, or a parameter that holds one", null);
                }
                setting(rule.kind(), rule.function());
            } else if (statement instanceof Statement.Split split) {
                if (split.members() instanceof Value.Text || template.constant(split.members()) != null) {
                    wrong(split.members(), "a collection: a variable, a query or an [MVEL] block", null);
                }
                setting(split.kind(), split.function());
            } else if (statement instanceof Statement.Watch watch) {
                watchedName(watch.template(), watch.ofStream() ? "stream" : "template");
            }
            for (Operation operation : Walk.operations(statement)) {
                if (operation instanceof Operation.Conditional conditional) {
                    conditional.branches().forEach(branch -> condition(branch.condition()));
                }
            }
        }
    }

    private void setting(Kind kind, Value value) {
        boolean fits = switch (kind) {
            case NAME ->
                value instanceof Value.Text text && !text.content().text().isBlank();
            case SPARQL_PREFIX, DROOLS_PREFIX, INDICATION_NODES -> true;
            case DUPLICATION_THRESHOLD, LOOK_BACK -> isFixed(value, Times.LIMIT / 1000.0);
            case POTENTIAL_LOCKED_AREA, POTENTIAL_FOCUS_AREA, NEXT_LOCKED_AREA, NEXT_FOCUS_AREA ->
                template.constant(value) == null || template.constant(value) instanceof String;
            case MERGE_SURVIVOR -> value instanceof Value.Script && !isEmpty(value);
            default -> value instanceof Value.Script;
        };
        String expected = switch (kind) {
            case NAME -> "a string that is not empty";
            case DUPLICATION_THRESHOLD, LOOK_BACK -> "a duration of zero or more, or a parameter that holds one";
            case POTENTIAL_LOCKED_AREA, POTENTIAL_FOCUS_AREA, NEXT_LOCKED_AREA, NEXT_FOCUS_AREA ->
                "nodes: a variable, a query or an [MVEL] block";
            case MERGE_SURVIVOR -> "an [MVEL] block that gives CONTEXT_A or CONTEXT_B";
            default -> "an [MVEL] block";
        };
        boolean queryWithoutKeywords =
                value instanceof Value.Text text && text.content().text().contains("?VALUE");
        if (queryWithoutKeywords && kind != Kind.NAME) {
            wrong(value, expected, "write 'from sparql' before a query");
        } else if (!fits) {
            wrong(value, expected, "for example: " + kind.example());
        }
    }

    private void watchedName(Value value, String of) {
        String name = template.text(value);
        boolean unknown = template.constant(value) == null
                && value instanceof Value.Variable variable
                && !Scope.isReservedAnywhere(variable.name());
        if (!unknown && (name == null || name.isEmpty())) {
            wrong(value, "a " + of + "'s name as a string, or a parameter that holds one", null);
        }
    }

    private void seconds(Value value, String expected) {
        Object constant = template.constant(value);
        if (value instanceof Value.Text
                || value instanceof Value.Query
                || isEmpty(value)
                || (constant != null && !(constant instanceof Number))) {
            wrong(value, expected, value instanceof Value.Query ? "call CONTEXT.queryScalar in an [MVEL] block" : null);
        }
    }

    private void length(Value value) {
        seconds(value, "a duration");
        Object constant = value instanceof Value.Script script ? literal(script.code()) : template.constant(value);
        if (constant instanceof Number seconds && Math.round(seconds.doubleValue() * 1000) <= 0) {
            diagnostics.error(
                    value.at(),
                    "zero-length-frame",
                    "a time frame must last longer than zero",
                    "give it a length, such as 60s");
        }
    }

    private void percentage(Value value) {
        if (!isFixed(value, 100)) {
            wrong(value, "a percentage from 0 to 100, or a parameter that holds one", null);
        }
    }

    private void condition(Value value) {
        Object constant = template.constant(value);
        if (value instanceof Value.Text
                || value instanceof Value.Query
                || isEmpty(value)
                || (constant != null && !(constant instanceof Boolean))) {
            wrong(value, "a condition", "for example: [MVEL] $$iterationCounter > 3 [/MVEL]");
        } else if (value instanceof Value.Script script
                && script.code().size() == 3
                && script.code().has(1, "=")) {
            diagnostics.warning(
                    script.code().at(1),
                    "assignment-as-condition",
                    "this condition assigns instead of comparing",
                    "did you mean ==?");
        }
    }

    /** A variable that is unknown or faulty is reported as such. */
    private boolean isFixed(Value value, double most) {
        Object constant = template.constant(value);
        if (constant == null && value instanceof Value.Variable variable) {
            return declared.contains(variable.name()) || !Scope.isReservedAnywhere(variable.name());
        }
        return constant instanceof Number number && number.doubleValue() >= 0 && number.doubleValue() <= most;
    }

    private static boolean isEmpty(Value value) {
        return value instanceof Value.Script script
                && script.code().isWellFormed()
                && script.code().size() == 0;
    }

    private static @Nullable Number literal(Code code) {
        String text = IntStream.range(0, code.size())
                .mapToObj(i -> code.get(i).text())
                .collect(Collectors.joining(" "));
        return Literals.number(text.replaceFirst("^- ", "-").replaceFirst(" ;$", ""))
                .orElse(null);
    }

    private void wrong(Value value, String expected, @Nullable String hint) {
        if (value instanceof Value.Faulty) {
            return;
        }
        Object constant = value instanceof Value.Variable ? template.constant(value) : null;
        String actual = constant == null ? "" : ", but " + value.at().text() + " is " + Values.describe(constant);
        diagnostics.error(value.at(), "bad-value", "expected " + expected + actual, hint);
    }
}
