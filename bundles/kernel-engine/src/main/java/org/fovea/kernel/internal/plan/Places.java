package org.fovea.kernel.internal.plan;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fovea.api.source.Snippet;
import org.fovea.api.source.SourcePosition;

/** Where in the template a rule's errors at run time are reported. These are the places that the Drools engine gives. */
public final class Places {
    private static final Pattern COMMENT_OR_TEXT =
            Pattern.compile("//[^\\n]*+|/\\*(?s:.*?)\\*/|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+'");
    private static final Pattern WHEN = Pattern.compile("(?<![\\w$])when(?![\\w$])");

    private final Snippet body;
    /** The body with blanks for its comments, and quotation marks for its texts. */
    private final String code;

    private final int then;

    /** For the line, counted from 1, and the column, counted from 0, at which the body says {@code then}. */
    Places(Snippet body, int thenLine, int thenColumn) {
        this.body = body;
        this.code = COMMENT_OR_TEXT
                .matcher(body.text())
                .replaceAll(found ->
                        found.group().replaceAll("[^\\n]", found.group().startsWith("/") ? " " : "\""));
        this.then = linesAfter(0, thenLine - 1) + thenColumn;
    }

    /** The first of some words that stands in the consequence, outside its comments and texts. */
    Optional<String> findInConsequence(Pattern words) {
        Matcher found = words.matcher(code);
        return found.find(then) ? Optional.of(found.group()) : Optional.empty();
    }

    public SourcePosition conditions() {
        Matcher when = WHEN.matcher(code);
        return lineAt(when.find() ? when.start() : 0);
    }

    public SourcePosition consequence() {
        return lineAt(then);
    }

    /** The line on which a statement begins, given any of its lines. Line 0 is the consequence's first with text. */
    public SourcePosition statement(int line) {
        int first = then + "then".length();
        int start = skipBlanks(code, linesAfter(skipBlanks(body.text(), first), line));
        if (!code.startsWith("}", start)) {
            while (start > first && ";{}".indexOf(code.charAt(start - 1)) < 0) {
                start--;
            }
        }
        return lineAt(skipBlanks(code, start));
    }

    private int linesAfter(int offset, int lines) {
        int start = offset;
        for (int line = 0; line < lines && code.indexOf('\n', start) >= 0; line++) {
            start = code.indexOf('\n', start) + 1;
        }
        return start;
    }

    private static int skipBlanks(String text, int offset) {
        return text.length() - text.substring(offset).stripLeading().length();
    }

    private SourcePosition lineAt(int offset) {
        SourcePosition exact = body.positionAt(offset);
        String line = Objects.requireNonNullElse(exact.sourceLine(), "");
        return new SourcePosition(exact.file(), exact.line(), skipBlanks(line, 0) + 1, line);
    }
}
