package org.fovea.desk.internal.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.fovea.api.source.InputException;
import org.fovea.desk.internal.channels.Channels;
import org.fovea.desk.internal.data.Fields;
import org.fovea.desk.internal.forms.ChannelChoice;
import org.fovea.desk.internal.forms.Problems;
import org.fovea.desk.internal.forms.RuleForm;
import org.fovea.desk.internal.rights.Permit;
import org.fovea.desk.internal.rights.Rights;
import org.fovea.rules.model.Binding;
import org.fovea.rules.model.Rule;
import org.fovea.rules.model.RuleSpace;
import org.jspecify.annotations.Nullable;

/** Decides whether a caller may have a rule run, for good or in a trial. */
public final class Admission {
    public static final String INVALID = "invalid-rule";

    private final Channels channels;
    private final Addressees addressees;

    public Admission(Channels channels, Rights rights) {
        this.addressees = new Addressees(channels, rights);
        this.channels = channels;
    }

    /** Refuses a malformed draft just as an inconsistent one. */
    public static Rule read(String id, Fields draft) {
        try {
            return RuleForm.read(id, draft);
        } catch (InputException e) {
            throw Problems.refusal(
                    INVALID,
                    e.diagnostics().stream()
                            .map(mistake -> Problems.of(
                                    mistake,
                                    Problems.path(mistake.position().file().replaceFirst("^rule\\.?", ""), draft)))
                            .toList());
        }
    }

    public ChannelChoice channelChoice(Workplace place) {
        return new ChannelChoice(kind -> channels.openTo(place.name(), kind));
    }

    /** The form is the same rule as the API spells it. */
    public List<Map<String, Object>> problems(Workplace place, Rule rule, Fields form) {
        List<Map<String, Object>> problems =
                new ArrayList<>(Problems.of(place.book().application().check(rule), form));
        problems.addAll(channelChoice(place).problems(place.space(rule.space()), rule));
        problems.addAll(addressees.problems(place, rule));
        return problems;
    }

    /** Throws unless the rule is sound, and within the caller's settings. The one before is null for a new rule. */
    void admit(Workplace place, Rule rule, Fields form, @Nullable Rule before) {
        RuleSpace space = place.space(rule.space());
        Permit permit = place.permit(rule.space());
        if (before != null
                && breaksTemplate(space, before, rule)
                && !permit.grant().editableTemplates()) {
            throw Permit.forbidden("you may not break a rule's template");
        }
        // A template's pairs are a manager's choice too, and the check below holds the rule to them.
        if (permit.grant().preparedOnly() && rule.template() == null) {
            for (Binding binding : rule.bindings()) {
                if (space.preparedBinding(rule.pattern(), binding.action()).isEmpty() && !had(before, rule, binding)) {
                    throw Permit.forbidden("you may use only prepared bindings, and " + Fields.quote(binding.action())
                            + " is not prepared for " + Fields.quote(rule.pattern()));
                }
            }
        }
        List<Map<String, Object>> problems = problems(place, rule, form);
        if (!problems.isEmpty()) {
            throw Problems.refusal(INVALID, problems);
        }
    }

    private static boolean breaksTemplate(RuleSpace space, Rule before, Rule rule) {
        String template = before.template();
        return template != null
                && space.templates().containsKey(template)
                && !Objects.equals(template, rule.template());
    }

    /** A pair that someone else put into the rule may stay. */
    private static boolean had(@Nullable Rule before, Rule rule, Binding binding) {
        return before != null
                && before.template() == null
                && before.pattern().equals(rule.pattern())
                && before.bindings().contains(binding);
    }
}
