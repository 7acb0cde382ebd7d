package org.fovea.templates.internal.parser;

import java.util.List;
import java.util.Optional;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.fovea.api.source.Snippet;
import org.fovea.templates.internal.grammar.SptlParser;
import org.fovea.templates.internal.syntax.Value;
import org.fovea.templates.internal.text.Code;
import org.fovea.templates.internal.text.Diagnostics;
import org.fovea.templates.internal.text.Texts;
import org.jspecify.annotations.Nullable;

/** Turns the parse tree's values into those of the syntax tree. */
final class ValueReader {
    private final Tokens tokens;
    private final Diagnostics diagnostics;

    ValueReader(Tokens tokens, Diagnostics diagnostics) {
        this.tokens = tokens;
        this.diagnostics = diagnostics;
    }

    Value value(SptlParser.ValueContext value) {
        Snippet at = tokens.between(value.getStart(), value.getStop());
        if (value.VARIABLE() != null) {
            return variable(value.VARIABLE());
        }
        if (value.query() != null) {
            return query(value.query());
        }
        if (value.MVEL() != null) {
            return new Value.Script(at, code(value.MVEL()));
        }
        if (value.STRING() != null) {
            return new Value.Text(at, tokens.content(value.getStart()));
        }
        if (value.NUMBER() != null) {
            return number(at, value.getText());
        }
        if (value.DURATION() == null) {
            return new Value.Constant(at, value.TRUE() != null, false);
        }
        Optional<Number> seconds = Literals.seconds(value.getText());
        if (seconds.isPresent()) {
            return new Value.Constant(at, seconds.get(), true);
        }
        String message = "'" + Diagnostics.brief(at.text()) + "' is not a duration";
        diagnostics.error(at, "bad-duration", message, "write it like 250ms, 90s, 5m, 1h30m or 2d");
        return new Value.Faulty(at);
    }

    Value number(Snippet at, String text) {
        Optional<Number> number = Literals.number(text);
        if (number.isPresent()) {
            return new Value.Constant(at, number.get(), false);
        }
        diagnostics.error(at, "bad-value", "this number is too large");
        return new Value.Faulty(at);
    }

    Value.Variable variable(TerminalNode node) {
        return new Value.Variable(tokens.at(node.getSymbol()));
    }

    List<Value.Variable> variables(SptlParser.@Nullable VariablesContext list) {
        return list == null
                ? List.of()
                : list.VARIABLE().stream().map(this::variable).toList();
    }

    Value.Query query(SptlParser.QueryContext query) {
        return new Value.Query(
                tokens.at(query.getStart()),
                Texts.plainSpaces(tokens.content(query.STRING().getSymbol())));
    }

    Code code(TerminalNode block) {
        Code code = Code.scan(tokens.content(block.getSymbol()), diagnostics);
        if (!code.isWellFormed()) {
            tokens.lose(code.source().text());
        }
        return code;
    }
}
