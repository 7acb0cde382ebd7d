package org.fovea.desk.internal.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.fovea.desk.internal.actions.Action;
import org.fovea.desk.internal.channels.Channels;
import org.fovea.desk.internal.data.Fields;
import org.fovea.desk.internal.forms.Problems;
import org.fovea.desk.internal.rights.Rights;
import org.fovea.rules.model.Argument;
import org.fovea.rules.model.Binding;
import org.fovea.rules.model.Block;
import org.fovea.rules.model.Rule;

/**
 * Finds recipients that a ready-made action could not reach, so that a slip shows on saving and not at the first alarm.
 * Delivery checks again, since rights and channels change.
 */
record Addressees(Channels channels, Rights rights) {
    private static final String TO = "to";
    private static final Set<String> GROUPS = Set.of(Action.OWNER, "everyone");

    List<Map<String, Object>> problems(Workplace place, Rule rule) {
        List<Map<String, Object>> problems = new ArrayList<>();
        for (int i = 0; i < rule.bindings().size(); i++) {
            Binding binding = rule.bindings().get(i);
            Block action = place.space(rule.space()).actions().get(binding.action());
            String path = "bindings." + i + ".inputs." + TO;
            if (action != null) {
                constant(action, binding, TO)
                        .flatMap(to -> refusal(place, rule, action, binding, to))
                        .ifPresent(why -> problems.add(Problems.repairable(path, "unknown-recipient", why)));
            }
        }
        return problems;
    }

    private Optional<String> refusal(Workplace place, Rule rule, Block action, Binding binding, String to) {
        String owner =
                Objects.requireNonNullElse(rule.owner(), place.caller().owner()).name();
        return switch (action.definition()) {
            case "send-email" ->
                constant(action, binding, "channel").flatMap(name -> channels.refusal(name, to, owner));
            case "notify" ->
                GROUPS.contains(to)
                                || rights.member(to.strip(), place.name(), rule.space())
                                        .isPresent()
                        ? Optional.empty()
                        : Optional.of("there is no account " + Fields.quote(to)
                                + " with rights here; name one, me or everyone");
            default -> Optional.empty();
        };
    }

    /** What the rule gives for an input, or else what the action has fixed. */
    private static Optional<String> constant(Block action, Binding binding, String id) {
        if (binding.inputs().get(id) instanceof Argument.Constant given) {
            return Optional.of(given.value().toString());
        }
        return action.inputs().stream()
                .filter(input -> input.id().equals(id) && !input.editable())
                .findFirst()
                .map(Block.Parameter::value)
                .map(Object::toString);
    }
}
