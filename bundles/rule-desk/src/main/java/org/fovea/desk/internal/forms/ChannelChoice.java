package org.fovea.desk.internal.forms;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.fovea.desk.internal.data.Fields;
import org.fovea.desk.internal.data.Json;
import org.fovea.rules.model.Argument;
import org.fovea.rules.model.Binding;
import org.fovea.rules.model.Block;
import org.fovea.rules.model.Rule;
import org.fovea.rules.model.RuleSpace;

/**
 * Where an outward action lets a rule choose its channel, the choice is among those that are set up.
 *
 * @param namesOfKind the channels that the application may use for an adapter
 */
public record ChannelChoice(Function<String, List<String>> namesOfKind) {
    private static final String INPUT = "channel";
    private static final Set<String> OUTWARD = Set.of("topic", "webhook", "email");

    public List<Map<String, Object>> problems(RuleSpace space, Rule rule) {
        List<Map<String, Object>> problems = new ArrayList<>();
        for (int i = 0; i < rule.bindings().size(); i++) {
            Binding binding = rule.bindings().get(i);
            Block action = space.actions().get(binding.action());
            if (action != null
                    && isOutward(action)
                    && binding.inputs().get(INPUT) instanceof Argument.Constant name
                    && !names(action).contains(name.value().toString())) {
                problems.add(Problems.repairable(
                        "bindings." + i + ".inputs." + INPUT,
                        "unknown-channel",
                        "the channel must be " + words(action) + ", not "
                                + Fields.quote(name.value().toString())));
            }
        }
        return problems;
    }

    Map<String, Object> input(Block block, Block.Parameter input) {
        Map<String, Object> view = ParameterView.input(input);
        return isOutward(block) && input.id().equals(INPUT) && input.editable() && !listsValues(input)
                ? Json.with(view, "validator", Json.object("oneOf", names(block), "text", words(block)))
                : view;
    }

    private String words(Block action) {
        List<String> names = names(action);
        return names.isEmpty()
                ? "one of the kind " + action.adapter() + " that an administrator has set up (there is none yet)"
                : "one of " + String.join(", ", names);
    }

    private List<String> names(Block action) {
        return namesOfKind.apply(String.valueOf(action.adapter()));
    }

    private static boolean isOutward(Block block) {
        return OUTWARD.contains(String.valueOf(block.adapter()));
    }

    private static boolean listsValues(Block.Parameter input) {
        Block.Validator validator = input.validator();
        return validator != null && validator.oneOf() != null;
    }
}
