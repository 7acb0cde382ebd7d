package org.fovea.templates.internal.parser;

import java.util.List;
import java.util.stream.IntStream;
import org.fovea.api.source.Snippet;
import org.fovea.templates.internal.grammar.SptlParser;
import org.fovea.templates.internal.syntax.Operation;
import org.fovea.templates.internal.syntax.Value;
import org.fovea.templates.internal.text.Diagnostics;

/** Turns a builder's parse tree into operations. */
final class OperationReader {
    private final Tokens tokens;
    private final Diagnostics diagnostics;
    private final ValueReader values;

    OperationReader(Tokens tokens, Diagnostics diagnostics, ValueReader values) {
        this.tokens = tokens;
        this.diagnostics = diagnostics;
        this.values = values;
    }

    List<Operation> block(SptlParser.BlockContext block) {
        return block.operation().stream()
                .filter(operation -> operation.exception == null)
                .map(this::operation)
                .toList();
    }

    private Operation operation(SptlParser.OperationContext context) {
        if (context instanceof SptlParser.AssignmentContext assignment) {
            Value.Variable target = values.variable(assignment.VARIABLE(0));
            return assignment.query() != null
                    ? new Operation.Lookup(target, values.query(assignment.query()))
                    : new Operation.SetOperation(
                            target,
                            values.variable(assignment.VARIABLE(1)),
                            assignment.operator.getText(),
                            values.variable(assignment.VARIABLE(2)));
        }
        if (context instanceof SptlParser.ForEachContext loop) {
            return new Operation.ForEach(
                    values.variable(loop.VARIABLE(0)),
                    values.variable(loop.VARIABLE(1)),
                    loop.STRING() == null
                            ? null
                            : grouping(tokens.content(loop.STRING().getSymbol())),
                    block(loop.block()));
        }
        if (context instanceof SptlParser.ConditionalContext conditional) {
            List<SptlParser.ValueContext> conditions = conditional.value();
            List<SptlParser.BlockContext> blocks = conditional.block();
            return new Operation.Conditional(
                    IntStream.range(0, conditions.size())
                            .mapToObj(i -> new Operation.Branch(values.value(conditions.get(i)), block(blocks.get(i))))
                            .toList(),
                    blocks.size() > conditions.size() ? block(blocks.get(conditions.size())) : List.of());
        }
        return rule((SptlParser.StreamRuleContext) context);
    }

    /** The relation may point either way. */
    private static Snippet grouping(Snippet relation) {
        String member = "$${{" + Operation.ForEach.MEMBER + "}}";
        return relation.rewrite()
                .append("{ " + member + " ")
                .append(relation)
                .append(" ?VALUE } UNION { ?VALUE ")
                .append(relation)
                .append(" " + member + " }")
                .build();
    }

    private Operation rule(SptlParser.StreamRuleContext rule) {
        Operation.Output output = rule.identifier() == null
                ? null
                : new Operation.Output(
                        rule.VARIABLE() == null ? null : values.variable(rule.VARIABLE()),
                        tokens.at(rule.identifier().getStart()));
        return new Operation.Rule(
                tokens.at(rule.getStart()),
                RuleCutter.cut(values.code(rule.DROOLS_TEMPLATE()), diagnostics),
                tokens.at(rule.PUBLISHES().getSymbol()),
                rule.INDICATIONS() != null,
                output,
                rule.MANIPULATES() == null ? null : tokens.at(rule.MANIPULATES().getSymbol()));
    }
}
