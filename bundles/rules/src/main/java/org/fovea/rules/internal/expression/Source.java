package org.fovea.rules.internal.expression;

import java.util.List;
import org.antlr.v4.runtime.BaseErrorListener;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Recognizer;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.rules.internal.grammar.EventAccessLexer;
import org.fovea.rules.internal.grammar.EventAccessParser;
import org.fovea.yaml.YamlNode;
import org.jspecify.annotations.Nullable;

/** The text of an expression: a scalar, or the part of it between two offsets. */
record Source(YamlNode node, int from, int to) {
    private static final int MOST_CHARACTERS = 100_000;
    private static final int MOST_OPERATORS = 400;
    private static final int DEEPEST = 32;

    EventAccessParser.ExpressionContext parse() {
        if (to - from > MOST_CHARACTERS) {
            throw node.error("too-large", "an expression may have 100,000 characters");
        }
        CommonTokenStream tokens = new CommonTokenStream(new EventAccessLexer(CharStreams.fromString(text())));
        tokens.fill();
        limit(tokens.getTokens());
        EventAccessParser parser = new EventAccessParser(tokens);
        parser.getInterpreter().setPredictionMode(PredictionMode.SLL);
        parser.removeErrorListeners();
        parser.addErrorListener(new BaseErrorListener() {
            @Override
            public void syntaxError(
                    Recognizer<?, ?> recognizer,
                    Object offending,
                    int line,
                    int column,
                    String message,
                    RecognitionException cause) {
                throw unexpected((Token) offending, tokens);
            }
        });
        return parser.whole().expression();
    }

    /** Keeps the tree shallow enough for any thread's stack. The values of a long list do not count. */
    private void limit(List<Token> tokens) {
        int depth = 0;
        int operators = 0;
        for (Token token : tokens) {
            String text = token.getText();
            depth += text.equals("(") || text.equals("[") ? 1 : 0;
            depth -= text.equals(")") || text.equals("]") ? 1 : 0;
            boolean operator = EventAccessLexer.VOCABULARY.getLiteralName(token.getType()) != null;
            operators += operator && !text.equals(",") ? 1 : 0;
            if (depth > DEEPEST || operators > MOST_OPERATORS) {
                throw error(
                        token,
                        "too-large",
                        "an expression may have 400 operators and brackets, nested " + DEEPEST + " deep",
                        null);
            }
        }
    }

    private InputException unexpected(Token token, CommonTokenStream tokens) {
        if (token.getType() == Token.EOF) {
            return error(
                    token,
                    "expression-syntax",
                    "the expression ends too early",
                    "within { } or [ ], YAML ends a value at a comma; and \" #\" starts a comment");
        }
        String text = token.getText();
        if (text.equals("\"") || text.equals("'")) {
            return error(token, "expression-syntax", "this quote is never closed", null);
        }
        String hint = null;
        if (token.getType() == EventAccessLexer.NAME) {
            int before = tokens.get(Math.max(0, token.getTokenIndex() - 1)).getType();
            hint = before == EventAccessLexer.INTEGER || before == EventAccessLexer.FLOAT
                    ? "a duration is written as in 250ms, 90s, 5m, 1h30m or 2d, and a text goes in quotes"
                    : "a text goes in quotes";
        } else if (text.matches("[\\p{Pi}\\p{Pf}\\u201e]")) {
            hint = "use straight quotes";
        }
        return error(token, "expression-syntax", "the expression cannot go on with " + text, hint);
    }

    InputException error(Token token, String code, String message, @Nullable String hint) {
        return new InputException(
                Diagnostic.error(position(token), code, message).suggest(hint));
    }

    SourcePosition position(Token token) {
        return node.positionAt(from + text().offsetByCodePoints(0, token.getStartIndex()));
    }

    private String text() {
        return node.text().substring(from, to);
    }
}
