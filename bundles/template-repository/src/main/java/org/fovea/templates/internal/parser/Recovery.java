package org.fovea.templates.internal.parser;

import java.util.HashMap;
import java.util.Map;
import org.antlr.v4.runtime.DefaultErrorStrategy;
import org.antlr.v4.runtime.InputMismatchException;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenStream;
import org.antlr.v4.runtime.WritableToken;
import org.antlr.v4.runtime.misc.IntervalSet;
import org.fovea.api.source.Snippet;
import org.fovea.api.source.Spelling;
import org.fovea.templates.internal.grammar.SptlLexer;
import org.fovea.templates.internal.grammar.SptlParser;
import org.fovea.templates.internal.text.Diagnostics;
import org.jspecify.annotations.Nullable;

/**
 * Reads on after a syntax error. A misspelt keyword is taken for the right one and a missing {@code ;} or brace is
 * supplied; any other error costs the statement that it is in, and no more.
 */
final class Recovery extends DefaultErrorStrategy {
    private final Tokens tokens;
    private final Diagnostics diagnostics;
    private boolean bracesAreSound = true;

    Recovery(Tokens tokens, Diagnostics diagnostics) {
        this.tokens = tokens;
        this.diagnostics = diagnostics;
    }

    /** If not, it is no use telling in which block a statement stands. */
    boolean bracesAreSound() {
        return bracesAreSound;
    }

    @Override
    public void sync(Parser parser) {
        ParserRuleContext context = parser.getContext();
        boolean betweenStatements = context instanceof SptlParser.TemplateContext
                || context instanceof SptlParser.PhaseContext
                || context instanceof SptlParser.BlockContext;
        if (!betweenStatements) {
            mendKeyword(parser, ownExpectation(parser));
            return;
        }
        while (parser.getCurrentToken().getType() != Token.EOF) {
            Token token = parser.getCurrentToken();
            IntervalSet expected = parser.getExpectedTokens();
            if (expected.contains(token.getType()) || startsStatement(parser, token)) {
                return;
            }
            if (token.getType() == SptlLexer.CLOSE) {
                report(token, "this '}' closes nothing", "remove it, or a '}' before it");
                bracesAreSound = false;
                parser.consume();
            } else if (!mendKeyword(parser, expected) && !mendKeyword(parser, starters(parser))) {
                report(
                        token,
                        "expected a statement, but found " + Wording.found(token, tokens),
                        Wording.hint(token, tokens));
                skipStatement(parser, token);
            }
        }
    }

    @Override
    public Token recoverInline(Parser parser) {
        Token token = parser.getCurrentToken();
        Token previous = parser.getInputStream().LT(-1);
        IntervalSet expected = parser.getExpectedTokens();
        if (mendKeyword(parser, expected)) {
            return parser.consume();
        }
        if (isCutOff(token) && (expected.contains(SptlLexer.CLOSE) || expected.contains(SptlLexer.SEMICOLON))) {
            return getMissingSymbol(parser);
        }
        if (expected.contains(SptlLexer.CLOSE)) {
            if (bracesAreSound) {
                String next = Wording.found(token, tokens);
                diagnostics.error(tokens.after(previous), "syntax", "a '}' is missing before " + next, null);
            }
            bracesAreSound = false;
            return getMissingSymbol(parser);
        }
        boolean statementEnds = token.getType() == SptlLexer.CLOSE
                || token.getType() == Token.EOF
                || (startsStatement(parser, token) && tokens.lineBreakBetween(previous, token));
        if (expected.contains(SptlLexer.SEMICOLON) && statementEnds) {
            diagnostics.error(tokens.after(previous), "syntax", "a ';' is missing at the end of this statement", null);
            return getMissingSymbol(parser);
        }
        if (expected.contains(SptlLexer.OPEN) && startsStatement(parser, token)) {
            diagnostics.error(tokens.after(previous), "syntax", "a '{' is missing here", null);
            bracesAreSound = false;
            return getMissingSymbol(parser);
        }
        throw new InputMismatchException(parser);
    }

    @Override
    public void reportError(Parser parser, RecognitionException error) {
        Token token = error.getOffendingToken();
        if (!isStatement(parser.getContext()) || isCutOff(token)) {
            return;
        }
        TokenStream input = parser.getInputStream();
        Token previous = input.get(Math.max(0, token.getTokenIndex() - 1));
        String message = "expected " + Wording.expected(error.getExpectedTokens()) + " after "
                + Wording.found(previous, tokens) + ", but found " + Wording.found(token, tokens);
        Snippet at = token.getType() == Token.EOF ? tokens.after(previous) : tokens.at(token);
        diagnostics.error(at, "syntax", message, Wording.hint(previous, token, error.getExpectedTokens(), tokens));
    }

    @Override
    public void recover(Parser parser, RecognitionException error) {
        if (!isStatement(parser.getContext())) {
            throw error;
        }
        skipStatement(parser, parser.getContext().getStart());
    }

    private void skipStatement(Parser parser, Token first) {
        TokenStream input = parser.getInputStream();
        int depth = 0;
        while (input.LA(1) != Token.EOF) {
            Token token = input.LT(1);
            int type = token.getType();
            boolean moved = token.getTokenIndex() > first.getTokenIndex();
            boolean nextStatement = moved
                    && startsStatement(parser, token)
                    && type != SptlLexer.VARIABLE
                    && type != SptlLexer.IF
                    && tokens.lineBreakBetween(input.LT(-1), token);
            if (moved && depth == 0 && (type == SptlLexer.CLOSE || nextStatement)) {
                break;
            }
            input.consume();
            depth += type == SptlLexer.OPEN ? 1 : type == SptlLexer.CLOSE ? -1 : 0;
            if (depth <= 0
                    && (type == SptlLexer.SEMICOLON || type == SptlLexer.CLOSE)
                    && input.LA(1) != SptlLexer.ELSE) {
                break;
            }
        }
        for (int i = first.getTokenIndex(); i < input.index(); i++) {
            Token token = input.get(i);
            String keyword = Wording.keyword(token.getType());
            tokens.lose(keyword == null ? tokens.at(token).text() : keyword);
        }
    }

    private boolean mendKeyword(Parser parser, IntervalSet expected) {
        Token token = parser.getCurrentToken();
        if (token.getType() != SptlLexer.WORD || expected.contains(SptlLexer.WORD)) {
            return false;
        }
        Map<String, Integer> keywords = new HashMap<>();
        for (int type : expected.toList()) {
            String keyword = Wording.keyword(type);
            if (keyword != null) {
                keywords.put(keyword, type);
            }
        }
        String word = token.getText();
        String suggestion = diagnostics.didYouMean(word, keywords.keySet());
        if (suggestion == null) {
            return false;
        }
        String meant = Spelling.nearest(word, keywords.keySet(), 1).get(0);
        if (Math.min(word.length(), meant.length()) < 3) {
            return false;
        }
        report(token, "'" + word + "' is not a keyword", suggestion);
        ((WritableToken) token).setType(keywords.getOrDefault(meant, SptlLexer.WORD));
        return true;
    }

    /** What may come next in the current rule, leaving out what may follow it. */
    private static IntervalSet ownExpectation(Parser parser) {
        return parser.getATN().nextTokens(parser.getATN().states.get(parser.getState()));
    }

    private static IntervalSet starters(Parser parser) {
        return parser.getATN().nextTokens(parser.getATN().ruleToStartState[SptlParser.RULE_template]);
    }

    private static boolean startsStatement(Parser parser, Token token) {
        return starters(parser).contains(token.getType());
    }

    private static boolean isStatement(ParserRuleContext context) {
        return context instanceof SptlParser.StatementContext
                || context instanceof SptlParser.OperationContext
                || context instanceof SptlParser.PhaseContext
                || context instanceof SptlParser.TemplateContext;
    }

    private boolean isCutOff(Token token) {
        return token.getType() == Token.EOF && tokens.isCutOff();
    }

    private void report(Token token, String message, @Nullable String suggestion) {
        diagnostics.error(tokens.at(token), "syntax", message, suggestion);
    }
}
