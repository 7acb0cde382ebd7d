package org.fovea.report.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fovea.api.results.Output;
import org.fovea.api.source.SourceFile;

/** Says why situations ended, and quotes the statement of the template that a reason points at. */
final class Causes {
    private static final int MOST_LINES = 6;
    private static final int LONGEST_LINE = 300;

    private final Map<String, SourceFile> sources = new HashMap<>();
    private final Map<String, String> excerpts = new HashMap<>();

    void deployed(String template, SourceFile source) {
        sources.put(template, source);
    }

    /** The front end's {@code Cause}, for each result that has a reason. */
    List<Map<String, String>> of(List<Output.Result> results) {
        List<Map<String, String>> causes = new ArrayList<>();
        for (Output.Result result : results) {
            String reason = result.reason();
            SourceFile source = sources.get(result.template());
            if (reason != null && source != null) {
                Map<String, String> cause = new LinkedHashMap<>();
                cause.put("id", result.id());
                cause.put("reason", shortened(reason, source.name()));
                cause.put("excerpt", excerpts.computeIfAbsent(reason, each -> excerpt(reason, source)));
                causes.add(cause);
            }
        }
        return causes;
    }

    String describe(Output.Problem problem) {
        return shortened(problem.message(), problem.position().file());
    }

    /** A report travels, so it does not tell the folders of the machine that made it. */
    private static String shortened(String message, String name) {
        return message.replace(name, name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1));
    }

    private static String excerpt(String reason, SourceFile source) {
        Matcher place = Pattern.compile(Pattern.quote(source.name()) + ":([1-9]\\d{0,8})")
                .matcher(reason);
        if (!place.find()) {
            return "";
        }
        List<String> statement = new ArrayList<>();
        for (String line : source.text()
                .lines()
                .skip(Long.parseLong(place.group(1)) - 1)
                .limit(MOST_LINES)
                .toList()) {
            statement.add(line.length() > LONGEST_LINE ? line.substring(0, LONGEST_LINE) + "..." : line);
            if (line.stripTrailing().endsWith(";")) {
                break;
            }
        }
        return String.join("\n", statement).stripIndent();
    }
}
