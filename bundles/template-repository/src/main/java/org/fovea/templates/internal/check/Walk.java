package org.fovea.templates.internal.check;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.fovea.templates.internal.syntax.Operation;
import org.fovea.templates.internal.syntax.Statement;
import org.fovea.templates.internal.syntax.Value;
import org.fovea.templates.internal.text.Code;

/** The parts of a syntax tree as flat lists, in the order of the text. */
final class Walk {
    private Walk() {}

    static List<Operation> operations(Statement statement) {
        return statement instanceof Statement.Builder builder
                ? flatten(builder.operations()).toList()
                : List.of();
    }

    static List<Operation.Rule> rules(Statement statement) {
        return operations(statement).stream()
                .filter(Operation.Rule.class::isInstance)
                .map(Operation.Rule.class::cast)
                .toList();
    }

    /** A statement's values, or the queries and conditions of a builder. */
    static List<Value> values(Statement statement) {
        List<Value> values = new ArrayList<>(statement.values());
        for (Operation operation : operations(statement)) {
            if (operation instanceof Operation.Lookup lookup) {
                values.add(lookup.query());
            } else if (operation instanceof Operation.Conditional conditional) {
                conditional.branches().forEach(branch -> values.add(branch.condition()));
            }
        }
        return values;
    }

    static List<Code> scripts(Statement statement) {
        return values(statement).stream()
                .filter(Value.Script.class::isInstance)
                .map(script -> ((Value.Script) script).code())
                .toList();
    }

    private static Stream<Operation> flatten(List<Operation> operations) {
        return operations.stream().flatMap(operation -> Stream.concat(Stream.of(operation), within(operation)));
    }

    private static Stream<Operation> within(Operation operation) {
        if (operation instanceof Operation.Conditional conditional) {
            return Stream.concat(
                    conditional.branches().stream().flatMap(branch -> flatten(branch.body())),
                    flatten(conditional.otherwise()));
        }
        return operation instanceof Operation.ForEach loop ? flatten(loop.body()) : Stream.empty();
    }
}
