package org.fovea.templates.internal.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fovea.api.source.Snippet;
import org.jspecify.annotations.Nullable;

/**
 * {@code $${{name}}}, {@code $${{name?Measurement}}} or {@code $${{name.stream}}} in a rule or a query.
 *
 * @param start its offset in the text that was searched
 */
public record Placeholder(
        Snippet source,
        int start,
        String name,
        @Nullable String measurement,
        @Nullable String stream) {
    private static final String NAME = "([\\p{L}\\p{N}_]++)";
    private static final Pattern EXACT =
            Pattern.compile("\\$\\$\\{\\{ *+(?:\\$\\$)?" + NAME + " *+(?:\\?([^{}\"]++)|\\." + NAME + ")? *+}}");
    /** Also matches what was meant as a placeholder but has a dollar sign or a brace too few or too many. */
    private static final Pattern ATTEMPT =
            Pattern.compile("(?:\\${2,3}\\{{1,3}+|\\$\\{\\{)(?:[^{}\"\\n]{0,200}+}}?|[\\w?.]{0,200}+)");

    /** The well-formed placeholders in a text. Reports the others. */
    public static List<Placeholder> in(Snippet text, Diagnostics diagnostics) {
        List<Placeholder> found = new ArrayList<>();
        Matcher attempt = ATTEMPT.matcher(text.text());
        while (attempt.find()) {
            Snippet source = text.slice(attempt.start(), attempt.end());
            Matcher exact = EXACT.matcher(source.text());
            if (exact.matches()) {
                String measurement =
                        exact.group(2) == null ? null : exact.group(2).strip();
                found.add(new Placeholder(source, attempt.start(), exact.group(1), measurement, exact.group(3)));
            } else {
                String mended = "$${{" + source.text().replaceAll("[${}]", "").strip() + "}}";
                diagnostics.error(
                        source,
                        "bad-placeholder",
                        "this placeholder is malformed",
                        EXACT.matcher(mended).matches()
                                ? "write " + mended
                                : "write $${{name}}, $${{node?Measurement}} or $${{node.stream}}");
            }
        }
        return found;
    }

    static int endOfAttempt(String text, int at) {
        Matcher attempt = ATTEMPT.matcher(text).region(at, text.length());
        return attempt.lookingAt() ? attempt.end() : -1;
    }

    public String variable() {
        return "$$" + name;
    }

    public int end() {
        return start + source.text().length();
    }

    /** Whether it is a name alone. */
    public boolean isPlain() {
        return measurement == null && stream == null;
    }
}
