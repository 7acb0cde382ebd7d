package org.fovea.desk.internal.forms;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.fovea.desk.internal.data.Json;
import org.fovea.rules.model.Argument;
import org.fovea.rules.model.Binding;
import org.fovea.rules.model.Block;
import org.fovea.rules.model.Condition;
import org.fovea.rules.model.PreparedBinding;
import org.fovea.rules.model.Rule;
import org.fovea.rules.model.RuleSpace;
import org.jspecify.annotations.Nullable;

/** What the rules of a space can be built from. */
public final class CatalogView {
    private CatalogView() {}

    public static Map<String, Object> of(RuleSpace space, ChannelChoice channels) {
        return Json.object(
                "patterns",
                        space.patterns().values().stream()
                                .map(pattern -> pattern(pattern, channels))
                                .toList(),
                "actions",
                        space.actions().values().stream()
                                .map(action -> block(action, channels))
                                .toList(),
                "prepared", space.prepared().stream().map(CatalogView::prepared).toList(),
                "templates",
                        space.templates().values().stream()
                                .map(template -> template(space, template))
                                .toList());
    }

    static Map<String, Object> prepared(PreparedBinding pair) {
        return Json.object(
                "pattern", pair.pattern(), "action", pair.action(), "inputs", ValueForm.writeAll(pair.inputs()));
    }

    static Map<String, Object> template(RuleSpace space, Rule template) {
        List<String> open = new ArrayList<>(open(space.patterns().get(template.pattern()), template.inputs(), ""));
        for (int i = 0; i < template.bindings().size(); i++) {
            Binding binding = template.bindings().get(i);
            String prefix = "bindings." + i + ".";
            open.addAll(open(space.actions().get(binding.action()), binding.inputs(), prefix));
            List<Condition> conditions = Stream.concat(binding.conditions().stream(), binding.exceptions().stream())
                    .toList();
            for (int j = 0; j < conditions.size(); j++) {
                if (conditions.get(j) instanceof Condition.Comparing test && test.value() == null) {
                    open.add(prefix + "conditions." + j + ".value");
                }
            }
        }
        return Json.with(RuleForm.structure(template), "id", template.id(), "open", open);
    }

    private static List<String> open(@Nullable Block block, Map<String, Argument> preset, String prefix) {
        return Stream.ofNullable(block)
                .flatMap(found -> found.inputs().stream())
                .filter(input -> input.editable() && !preset.containsKey(input.id()))
                .map(input -> prefix + "inputs." + input.id())
                .toList();
    }

    private static Map<String, Object> pattern(Block pattern, ChannelChoice channels) {
        return Json.with(
                block(pattern, channels),
                "outputs",
                pattern.outputs().stream().map(ParameterView::output).toList(),
                "conditions",
                pattern.outputs().stream()
                        .flatMap(output -> output.comparisons().stream()
                                .map(comparison -> ParameterView.condition(output, comparison)))
                        .toList());
    }

    private static Map<String, Object> block(Block block, ChannelChoice channels) {
        return Json.object(
                "id", block.id(),
                "name", block.name(),
                "description", block.description(),
                "definition", block.definition(),
                "wording", Wording.of(block).stream().map(Wording.Piece::view).toList(),
                "inputs",
                        block.inputs().stream()
                                .map(input -> channels.input(block, input))
                                .toList());
    }
}
