package org.fovea.drools.internal.compile;

import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.drools.drl.parser.ParserError;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.source.Spelling;
import org.jspecify.annotations.Nullable;
import org.kie.internal.builder.KnowledgeBuilderResult;

/** Turns what Drools' parser reports into a diagnostic. */
final class SyntaxErrors {
    private static final String CODE = "rule-syntax";
    private static final Pattern INPUT =
            Pattern.compile("input '(.*?)'(?: expecting '(.*?)')?(?= in |\\.?$| expecting)", Pattern.DOTALL);
    private static final Pattern WORD_BEFORE = Pattern.compile("(\\w+)\\s*$");
    private static final Pattern OPEN_QUOTE = Pattern.compile("(?m)^(?:[^\"\\n]++|\" *+\")*+(\")");
    private static final List<String> KEYWORDS = List.of(
            "accumulate",
            "collect",
            "declare",
            "dialect",
            "end",
            "entry",
            "exists",
            "from",
            "function",
            "import",
            "over",
            "then",
            "timer",
            "when",
            "window");

    private final RuleText text;
    private final int length;

    /** For the text up to a length. */
    SyntaxErrors(RuleText text, int length) {
        this.text = text;
        this.length = length;
    }

    /** Only the first error, as the parser's later ones follow from it. */
    Diagnostic describe(List<? extends KnowledgeBuilderResult> errors) {
        Matcher quote = OPEN_QUOTE.matcher(text.code()).region(0, length);
        if (quote.find()) {
            return Diagnostic.error(text.positionAt(quote.start(1)), CODE, "this quote is not closed");
        }
        if (errors.isEmpty() || !(errors.get(0) instanceof ParserError error) || error.getRow() < 1) {
            return unfinished();
        }
        int offset = text.offsetOf(error.getRow(), error.getCol());
        Matcher input = INPUT.matcher(error.getMessage());
        if (!input.find()) {
            String message = error.getMessage()
                    .replaceAll("\\[ERR \\d+] |Line \\d+:\\d+ | in rule \\S+| in pattern.*|(?s)\\n.*", "");
            return Diagnostic.error(text.positionAt(offset), CODE, text.withPlaceholders(message));
        }
        String found = input.group(1).lines().findFirst().orElse("");
        if (found.isEmpty() || found.equalsIgnoreCase("<eof>")) {
            return unfinished();
        }
        String expected = input.group(2) == null ? "" : ", expected '" + input.group(2) + "'";
        return Diagnostic.error(
                        text.positionAt(offset), CODE, text.withPlaceholders("unexpected '" + found + "'" + expected))
                .suggest(remedy(found, text.code().substring(text.code().lastIndexOf('\n', offset) + 1, offset)));
    }

    /** From the word that was not expected, and its line up to there. */
    private static @Nullable String remedy(String found, String before) {
        Matcher word = WORD_BEFORE.matcher(before);
        String previous = word.find() ? word.group(1) : "";
        if (found.equals("=")) {
            return "compare with ==";
        }
        if (found.equals("window") && previous.equals("over")) {
            return "the window goes between the pattern and 'from entry-point'";
        }
        if (before.matches(".*\\d\\.\\d+") && found.matches("ms|[smhd]")) {
            return "write a duration in whole units, such as 1s500ms";
        }
        if (found.equals("end") || found.equals("then") || found.equals("from")) {
            return "look for a missing " + (found.equals("end") ? "'then' or " : "") + "bracket before this";
        }
        return Stream.of(found, previous)
                .filter(slip -> slip.matches("[a-zA-Z]{3,}") && !KEYWORDS.contains(slip))
                .map(slip -> Spelling.didYouMean(slip, KEYWORDS))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    private Diagnostic unfinished() {
        SourcePosition end =
                text.positionAt(text.text().substring(0, length).stripTrailing().length());
        if (length < text.bodyStart()) {
            return Diagnostic.error(end, CODE, "the prefix ends too early")
                    .suggest("look for a missing 'end' or bracket");
        }
        return Diagnostic.error(end, CODE, "the rule ends too early")
                .suggest("a rule reads 'when ... then ... end', with all brackets closed");
    }
}
