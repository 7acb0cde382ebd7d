package org.fovea.desk.internal.forms;

import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.fovea.api.http.RequestException;
import org.fovea.api.source.Diagnostic;
import org.fovea.desk.internal.data.Fields;
import org.fovea.desk.internal.data.Json;
import org.fovea.rules.model.Inconsistency;

/** What is wrong with a rule, placed by the API's paths rather than by those of a file. */
public final class Problems {
    private static final Pattern CONDITION = Pattern.compile("then\\.(\\d{1,3})\\.(when|unless)\\.(\\d{1,3}).*");
    private static final Map<String, String> NAMES =
            Map.of("if", "pattern", "with", "inputs", "then", "bindings", "do", "action", "pause", "schedule");

    private Problems() {}

    /** The form is the rule as the API spells it, since that has its conditions in an order of its own. */
    public static List<Map<String, Object>> of(List<Inconsistency> inconsistencies, Fields form) {
        return inconsistencies.stream()
                .map(one -> Json.object(
                        "path", path(one.path(), form),
                        "code", one.cause(),
                        "message", one.message(),
                        "severity", one.cause().isRepairable() ? "warning" : "error"))
                .toList();
    }

    /** For a mistake that was found in plain data, whose position is a path. */
    public static Map<String, Object> of(Diagnostic mistake, String path) {
        String hint = mistake.suggestion();
        return repairable(path, mistake.code(), mistake.message() + (hint == null ? "" : "; " + hint));
    }

    public static Map<String, Object> repairable(String path, String code, String message) {
        return Json.object("path", path, "code", code, "message", message, "severity", "warning");
    }

    public static RequestException refusal(String code, List<Map<String, Object>> problems) {
        Fields first = Fields.of(problems.get(0));
        return new RequestException(
                400,
                code,
                first.text("path") + ": " + first.text("message"),
                "nothing was changed; mend it and send it again",
                Map.of("problems", problems));
    }

    public static String path(String ofFile, Fields form) {
        String dotted = dotted(ofFile);
        Matcher condition = CONDITION.matcher(dotted);
        if (condition.matches()) {
            int binding = Integer.parseInt(condition.group(1));
            return conditionPath(
                    form, binding, condition.group(2).equals("unless"), Integer.parseInt(condition.group(3)));
        }
        String[] parts = dotted.split("\\.", -1);
        // The others are positions, or the names of inputs.
        parts[0] = NAMES.getOrDefault(parts[0], parts[0]);
        if (parts[0].equals("bindings") && parts.length > 2) {
            parts[2] = NAMES.getOrDefault(parts[2], parts[2]);
        }
        return String.join(".", parts);
    }

    static String dotted(String path) {
        return path.replace('[', '.').replace("]", "");
    }

    /** The path of a binding's condition or exception, counted among those of its own kind. */
    static String conditionPath(Fields form, int binding, boolean exception, int index) {
        List<Fields> bindings = form.objects("bindings");
        List<Fields> all = binding < bindings.size() ? bindings.get(binding).objects("conditions") : List.of();
        int position = IntStream.range(0, all.size())
                .filter(i -> all.get(i).flag("exception", false) == exception)
                .skip(index)
                .findFirst()
                .orElse(index);
        return "bindings." + binding + ".conditions." + position;
    }
}
