package org.fovea.desk.internal.rules;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.fovea.api.model.Times;
import org.fovea.desk.internal.actions.Actions;
import org.fovea.desk.internal.data.Fields;
import org.fovea.desk.internal.data.Json;
import org.fovea.desk.internal.forms.Clauses;
import org.fovea.desk.internal.forms.Problems;
import org.fovea.desk.internal.forms.RuleForm;
import org.fovea.desk.internal.rights.Rights;
import org.fovea.rules.model.Application;
import org.fovea.rules.model.Firings;
import org.fovea.rules.model.Inconsistency;
import org.fovea.rules.model.Rule;
import org.fovea.rules.model.RuleBook.Entry;
import org.fovea.rules.model.RuleBook.Kind;
import org.fovea.rules.model.RuleBook.Version;

/** A stored rule with all that is known of it. */
public final class RuleView {
    private static final String TEXT = "the application's text";

    private RuleView() {}

    public static Map<String, Object> of(Workplace place, Entry entry, Actions actions, Rights rights) {
        Rule rule = entry.rule();
        Application application = place.book().application();
        Fields form = Fields.of(RuleForm.write(rule));
        Firings firings = place.book().firings().getOrDefault(rule.id(), new Firings(0, null, 0, null));
        Optional<String> failure = (firings.count() == 0
                        ? Optional.<String>empty()
                        : actions.failure(place.name(), rule.id()))
                .or(() -> Optional.ofNullable(firings.lastError())
                        .map(error -> "an expression has failed " + firings.errors()
                                + (firings.errors() == 1 ? " time" : " times") + ", last with: " + error));
        return Json.with(
                form.members(),
                "id",
                rule.id(),
                "owner",
                rights.ownerOf(rule),
                "version",
                entry.newest().number(),
                "declared",
                entry.newest().kind() == Kind.DECLARED,
                "changedBy",
                entry.newest().user(),
                "changedAt",
                instant(entry.newest()).orElse(null),
                "sentence",
                application.sentence(rule),
                "clauses",
                Clauses.of(application, rule, form),
                "consistency",
                consistency(entry.problems()),
                "problems",
                Problems.of(entry.problems(), form),
                "firings",
                firings.count(),
                "lastFired",
                Optional.ofNullable(firings.last()).map(Times::seconds).orElse(null),
                "failing",
                failure.orElse(null),
                "writable",
                place.writes(rule));
    }

    public static List<Map<String, Object>> history(Entry entry) {
        List<Map<String, Object>> forms = entry.history().stream()
                .map(version -> RuleForm.write(Rule.of(entry.rule().id(), version.data())))
                .toList();
        List<Map<String, Object>> history = new ArrayList<>();
        for (int i = 0; i < forms.size(); i++) {
            Version version = entry.history().get(i);
            boolean compares = i + 1 < forms.size() && version.kind() != Kind.DELETED;
            history.add(Json.object(
                    "version", version.number(),
                    "kind", version.kind(),
                    "user", Objects.requireNonNullElse(version.user(), TEXT),
                    "at", instant(version).orElse(null),
                    "summary", compares ? difference(forms.get(i + 1), forms.get(i)) : Json.word(version.kind()),
                    "sentence", version.sentence(),
                    "rule", forms.get(i)));
        }
        return history;
    }

    /** Those of the rules that run now, and would not in a changed application. */
    static List<Map<String, Object>> stoppedBy(Application changed, List<Entry> rules) {
        List<Map<String, Object>> stopped = new ArrayList<>();
        for (Entry entry : rules) {
            Rule rule = entry.rule();
            List<Inconsistency> problems = entry.problems().isEmpty() ? changed.check(rule) : List.of();
            if (!problems.isEmpty()) {
                stopped.add(Json.object(
                        "id", rule.id(),
                        "name", rule.name(),
                        "owner", RuleForm.ownerOf(rule),
                        "problems", Problems.of(problems, Fields.of(RuleForm.write(rule)))));
            }
        }
        return stopped;
    }

    private static String difference(Map<String, Object> before, Map<String, Object> after) {
        List<String> changed = Stream.concat(before.keySet().stream(), after.keySet().stream())
                .distinct()
                .filter(member -> !Objects.equals(before.get(member), after.get(member)))
                .map(member -> switch (member) {
                    case "state", "owner" -> member + " to " + after.get(member);
                    case "bindings" -> "actions";
                    case "inputs" -> "values";
                    default -> member;
                })
                .toList();
        return changed.isEmpty() ? "saved again" : "changed " + String.join(", ", changed);
    }

    private static String consistency(List<Inconsistency> problems) {
        if (problems.isEmpty()) {
            return "ok";
        }
        return problems.stream().allMatch(problem -> problem.cause().isRepairable()) ? "warning" : "error";
    }

    private static Optional<Instant> instant(Version version) {
        return Optional.ofNullable(version.at()).map(Instant::ofEpochMilli);
    }
}
