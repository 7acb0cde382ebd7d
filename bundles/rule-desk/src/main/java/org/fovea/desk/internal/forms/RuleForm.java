package org.fovea.desk.internal.forms;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.fovea.api.source.InputException;
import org.fovea.desk.internal.data.Fields;
import org.fovea.desk.internal.data.Json;
import org.fovea.rules.model.Binding;
import org.fovea.rules.model.Condition;
import org.fovea.rules.model.Rule;
import org.fovea.rules.model.Schedule;

/** A rule as the API spells it. */
public final class RuleForm {
    /** For a rule that the application's text brings without an owner. No account can have this name. */
    private static final String NOBODY = "(nobody)";

    private static final String[] MEMBERS = """
            space name description owner state zone schedule template pattern inputs bindings version \
            id declared changedBy changedAt sentence clauses consistency problems firings lastFired failing writable\
            """.split(" ", -1);

    private RuleForm() {}

    public static String ownerOf(Rule rule) {
        return rule.owner() == null ? NOBODY : rule.owner().name();
    }

    /** Throws an {@link InputException} for what only the engine's reader finds, such as an unknown time zone. */
    public static Rule read(String id, Fields draft) {
        draft.only(MEMBERS);
        return Rule.of(
                id,
                Json.with(
                        structure(draft),
                        "name",
                        draft.optionalText("name").orElse("").strip(),
                        "space",
                        draft.text("space"),
                        "owner",
                        draft.optionalText("owner").orElse(null),
                        "state",
                        draft.word("state", Rule.State.class).orElse(null),
                        "zone",
                        draft.optionalText("zone").orElse(null),
                        "pause",
                        pauses(draft),
                        "template",
                        draft.optionalText("template").orElse(null)));
    }

    /** What a rule and a rule template share, in the form that a file has. */
    static Map<String, Object> structure(Fields draft) {
        return Json.object(
                "description", draft.optionalText("description").orElse(null),
                "if", draft.text("pattern"),
                "with", ValueForm.readConstants(draft.object("inputs")),
                "then",
                        draft.objects("bindings").stream()
                                .map(RuleForm::binding)
                                .toList());
    }

    public static Map<String, Object> write(Rule rule) {
        return Json.with(
                structure(rule),
                "space",
                rule.space(),
                "owner",
                ownerOf(rule),
                "state",
                rule.state(),
                "zone",
                rule.schedule().zone().getId(),
                "schedule",
                pauses(rule.schedule()),
                "template",
                rule.template());
    }

    static Map<String, Object> structure(Rule rule) {
        return Json.object(
                "name", rule.name(),
                "description", rule.description(),
                "pattern", rule.pattern(),
                "inputs", ValueForm.writeConstants(rule.inputs()),
                "bindings", rule.bindings().stream().map(RuleForm::binding).toList());
    }

    private static Map<String, Object> binding(Fields binding) {
        binding.only("action", "inputs", "conditions");
        return Json.object(
                "do", binding.text("action"),
                "with", ValueForm.readAll(binding.object("inputs")),
                "when", conditions(binding, false),
                "unless", conditions(binding, true));
    }

    private static List<Map<String, Object>> conditions(Fields binding, boolean exceptions) {
        return binding.objects("conditions").stream()
                .filter(condition -> condition.flag("exception", false) == exceptions)
                .map(condition -> condition.has("expression")
                        ? Json.object(
                                "expression",
                                condition.only("expression", "exception").text("expression"))
                        : comparing(condition.only("output", "operator", "value", "exception")))
                .toList();
    }

    private static Map<String, Object> comparing(Fields condition) {
        return Json.object(
                "output", condition.text("output"),
                "is", condition.text("operator"),
                "value", condition.has("value") ? ValueForm.read(condition, "value") : null);
    }

    private static Map<String, Object> binding(Binding binding) {
        return Json.object(
                "action", binding.action(),
                "inputs", ValueForm.writeAll(binding.inputs()),
                "conditions",
                        Stream.concat(
                                        binding.conditions().stream().map(RuleForm::condition),
                                        binding.exceptions().stream()
                                                .map(exception -> Json.with(condition(exception), "exception", true)))
                                .toList());
    }

    private static Map<String, Object> condition(Condition condition) {
        if (condition instanceof Condition.Comparing comparing) {
            return Json.object(
                    "output", comparing.output(),
                    "operator", comparing.comparison().word(),
                    "value", comparing.value() == null ? null : ValueForm.write(comparing.value()));
        }
        return Json.object("expression", ((Condition.Expression) condition).source());
    }

    private static List<Object> pauses(Fields draft) {
        List<Object> pauses = new ArrayList<>();
        for (Fields pause : draft.objects("schedule")) {
            if (pause.has("weekdays")) {
                pauses.addAll(pause.only("weekdays").texts("weekdays"));
            } else {
                pauses.add(Json.object("from", pause.only("from", "to").text("from"), "to", pause.text("to")));
            }
        }
        return pauses;
    }

    private static List<Object> pauses(Schedule schedule) {
        List<Object> pauses = new ArrayList<>();
        if (!schedule.days().isEmpty()) {
            pauses.add(Json.object(
                    "weekdays", schedule.days().stream().map(Json::word).toList()));
        }
        for (Schedule.Interval pause : schedule.intervals()) {
            pauses.add(Json.object(
                    "from", pause.from().toString(), "to", pause.to().toString()));
        }
        return pauses;
    }
}
