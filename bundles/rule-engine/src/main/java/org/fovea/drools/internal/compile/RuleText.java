package org.fovea.drools.internal.compile;

import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.drools.drl.ast.descr.BaseDescr;
import org.fovea.api.engine.RuleSource;
import org.fovea.api.source.Snippet;
import org.fovea.api.source.SourcePosition;

/** The DRL that Drools is given, which is the prefix and then the rule, and the way back to the template. */
final class RuleText {
    static final String RULE_NAME = "FoveaRule";

    private static final Pattern NOT_CODE =
            Pattern.compile("//[^\\n]*+|/\\*(?s:.*?)\\*/|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+'");
    private static final Pattern PACKAGE = Pattern.compile("\\s*package\\s");
    private static final Pattern ARGUMENT =
            Pattern.compile(RuleSource.argument(0).replace("0", "\\d+"));
    private static final Pattern BINDING = Pattern.compile("(?<![\\w$])(?!window\\b)([\\w$]++)\\s*+:");
    private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\$\\{\\{[^}]*}}");

    private final Snippet prefix;
    private final Snippet body;
    private final int prefixStart;
    private final int bodyStart;
    private final String text;
    private final String code;

    RuleText(Snippet prefix, Snippet body) {
        this.prefix = prefix;
        this.body = body;
        String head = PACKAGE.matcher(codeOf(prefix.text())).lookingAt() ? "" : "package rules;\n";
        String beforeBody = head + prefix.text() + "\nrule " + RULE_NAME + "\n";
        this.prefixStart = head.length();
        this.bodyStart = beforeBody.length();
        this.text = beforeBody + body.text();
        this.code = codeOf(text);
    }

    String text() {
        return text;
    }

    /** The text with comments and quoted text blanked out. */
    String code() {
        return code;
    }

    /** The text up to the end of the prefix. */
    String prefixText() {
        return text.substring(0, prefixStart + prefix.text().length());
    }

    int bodyStart() {
        return bodyStart;
    }

    SourcePosition positionAt(int offset) {
        return offset < prefixStart + prefix.text().length() + 1
                ? prefix.positionAt(offset - prefixStart)
                : body.positionAt(offset - bodyStart);
    }

    /** The template's line at an offset, with its first non-blank column. */
    SourcePosition lineAt(int offset) {
        SourcePosition exact = positionAt(offset);
        String line = Objects.requireNonNullElse(exact.sourceLine(), "");
        return new SourcePosition(
                exact.file(),
                exact.line(),
                1 + line.length() - line.stripLeading().length(),
                line);
    }

    /** The offset of a line counted from 1 and a column counted from 0, as Drools counts them. */
    int offsetOf(int line, int column) {
        int start = 0;
        for (int i = 1; i < line && endOfLine(start) < text.length(); i++) {
            start = endOfLine(start) + 1;
        }
        return Math.min(start + Math.max(column, 0), endOfLine(start));
    }

    int offsetOf(BaseDescr element) {
        return element.getLine() > 0 ? offsetOf(element.getLine(), element.getColumn()) : nextCode(bodyStart);
    }

    int endOfLine(int offset) {
        int end = text.indexOf('\n', offset);
        return end < 0 ? text.length() : end;
    }

    /** Where the code goes on after any blanks and comments. */
    int nextCode(int offset) {
        int next = offset;
        while (next < code.length() && Character.isWhitespace(code.charAt(next))) {
            next++;
        }
        return next;
    }

    /** Where a name first stands as a word of code in a range. */
    OptionalInt find(String name, int from, int to) {
        Matcher word = Pattern.compile("(?<![\\w$])" + Pattern.quote(name) + "(?![\\w$])")
                .matcher(code);
        return word.find(from) && word.start() < to ? OptionalInt.of(word.start()) : OptionalInt.empty();
    }

    /** Where a name first stands before an opening bracket. */
    OptionalInt findCall(String name, int from) {
        Matcher call =
                Pattern.compile("(?<![\\w$])" + Pattern.quote(name) + "\\s*\\(").matcher(code);
        return call.find(from) ? OptionalInt.of(call.start()) : OptionalInt.empty();
    }

    /** The names that the rule's conditions bind. */
    List<String> variables() {
        return BINDING.matcher(code)
                .region(bodyStart, Math.max(bodyStart, keyword("then")))
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    /** Where a keyword of the rule stands, or else where the rule begins. */
    int keyword(String keyword) {
        return find(keyword, bodyStart, text.length()).orElse(nextCode(bodyStart));
    }

    /** Puts the template's placeholders back for the globals that stand for them. */
    String withPlaceholders(String message) {
        return ARGUMENT.matcher(message).replaceAll(global -> Matcher.quoteReplacement(placeholder(global.group())));
    }

    private String placeholder(String global) {
        SourcePosition position = positionAt(keyword(global));
        String line = Objects.requireNonNullElse(position.sourceLine(), "");
        Matcher written = PLACEHOLDER.matcher(line);
        return written.find(Math.min(position.column() - 1, line.length())) ? written.group() : "the placeholder";
    }

    static String codeOf(String text) {
        return NOT_CODE.matcher(text).replaceAll(found -> {
            String blank = found.group().replaceAll("[^\\n]", " ");
            return found.group().startsWith("/") ? blank : '"' + blank.substring(2) + '"';
        });
    }
}
