package org.fovea.templates.internal.parser;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.Snippet;
import org.fovea.api.source.SourceFile;
import org.fovea.api.source.SourcePosition;
import org.fovea.templates.internal.grammar.SptlLexer;
import org.fovea.templates.internal.grammar.SptlParser;
import org.fovea.templates.internal.syntax.TemplateSyntax;
import org.fovea.templates.internal.text.Code;
import org.fovea.templates.internal.text.Diagnostics;
import org.fovea.templates.internal.text.Limits;

/** The first stage. */
public final class TemplateParser {
    private static final Pattern TAG = Pattern.compile("\\[(?:MVEL|DROOLS_TEMPLATE)]", Pattern.CASE_INSENSITIVE);

    private final SourceFile source;
    private final Diagnostics diagnostics;
    private final Tokens tokens;

    private TemplateParser(SourceFile source, Diagnostics diagnostics) {
        this.source = source;
        this.diagnostics = diagnostics;
        this.tokens = new Tokens(source);
    }

    /** Gives whatever could be read. Throws an InputException only if nothing could. */
    public static TemplateSyntax parse(SourceFile source, Diagnostics diagnostics) {
        return new TemplateParser(TemplateFiles.clean(source), diagnostics).parse();
    }

    private TemplateSyntax parse() {
        SptlParser parser = new SptlParser(new CommonTokenStream(new ListTokenSource(lex())));
        Recovery recovery = new Recovery(tokens, diagnostics);
        parser.removeErrorListeners();
        parser.setErrorHandler(recovery);
        parser.getInterpreter().setPredictionMode(PredictionMode.SLL);
        SptlParser.TemplateContext tree = parser.template();
        return new TreeBuilder(tokens, diagnostics, recovery.bracesAreSound()).build(source, tree);
    }

    private List<Token> lex() {
        SptlLexer lexer = new SptlLexer(CharStreams.fromString(withoutSurrogates(source.text())));
        lexer.removeErrorListeners();
        List<Token> found = new ArrayList<>();
        int depth = 0;
        int rules = 0;
        for (Token token = lexer.nextToken(); token.getType() != Token.EOF; token = lexer.nextToken()) {
            int type = token.getType();
            depth = Math.max(0, depth + (type == SptlLexer.OPEN ? 1 : type == SptlLexer.CLOSE ? -1 : 0));
            rules += type == SptlLexer.RULE ? 1 : 0;
            refuseIf(depth > Limits.NESTING, token, "too-deep", "blocks may nest at most " + Limits.NESTING + " deep");
            refuseIf(
                    rules > Limits.RULES, token, "too-large", "a template may have at most " + Limits.RULES + " rules");
            refuseIf(
                    found.size() == Limits.TOKENS,
                    token,
                    "too-large",
                    "a template may have at most " + Limits.TOKENS + " tokens");
            found.add(token);
            if (type == SptlLexer.UNCLOSED) {
                unclosed(found);
                break;
            }
            if ((type == SptlLexer.MVEL || type == SptlLexer.DROOLS_TEMPLATE) && swallowsNextBlock(token)) {
                unclosed(found);
                break;
            }
        }
        if (found.isEmpty() && diagnostics.errors() == 0) {
            throw new InputException(
                    Diagnostic.error(SourcePosition.of(source.name()), "empty-template", "this template is empty")
                            .suggest("fovea init writes one to start from"));
        }
        return found;
    }

    /** An opening tag outside strings and comments shows that the closing tag of this block belongs to a later one. */
    private boolean swallowsNextBlock(Token block) {
        Snippet content = tokens.content(block);
        if (!TAG.matcher(content.text()).find()) {
            return false;
        }
        Code code = Code.scan(content, new Diagnostics());
        return !code.isWellFormed()
                || IntStream.range(0, code.size())
                        .anyMatch(i -> code.has(i, "[", "MVEL", "]") || code.has(i, "[", "DROOLS_TEMPLATE", "]"));
    }

    /** Nothing after an unclosed string, comment or block can be told apart, so that the template ends there. */
    private void unclosed(List<Token> found) {
        int cause = found.size() - 1;
        String opener = tokens.at(found.get(cause)).text();
        if (opener.startsWith("[")) {
            String tag = opener.substring(1, opener.indexOf(']')).toUpperCase(Locale.ROOT);
            report(found.get(cause), "[" + tag + "] block", "[/" + tag + "]");
        } else if (opener.startsWith("/")) {
            report(found.get(cause), "comment", "*/");
        } else {
            // A missing quote turns all later strings inside out: blame the first that no statement could follow.
            cause = IntStream.range(0, cause)
                    .filter(i -> found.get(i).getType() == SptlLexer.STRING)
                    .filter(i -> found.get(i + 1).getType() != SptlLexer.SEMICOLON
                            && found.get(i + 1).getType() != SptlLexer.OPEN)
                    .findFirst()
                    .orElse(cause);
            report(found.get(cause), "string", "\"");
        }
        tokens.cutOff(found.get(cause));
        found.subList(cause, found.size()).clear();
    }

    private void report(Token token, String what, String closer) {
        diagnostics.error(tokens.at(token), "unclosed", "this " + what + " is never closed", "end it with " + closer);
    }

    private void refuseIf(boolean beyondLimit, Token token, String code, String message) {
        if (beyondLimit) {
            throw new InputException(tokens.at(token).position(), code, message);
        }
    }

    /** ANTLR counts code points and Java counts chars; without surrogate pairs their offsets agree. */
    private static String withoutSurrogates(String text) {
        char[] chars = text.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            chars[i] = Character.isSurrogate(chars[i]) ? '\uFFFD' : chars[i];
        }
        return new String(chars);
    }
}
