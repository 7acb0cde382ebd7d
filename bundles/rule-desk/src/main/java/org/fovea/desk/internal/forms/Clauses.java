package org.fovea.desk.internal.forms;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.fovea.desk.internal.data.Fields;
import org.fovea.desk.internal.data.Json;
import org.fovea.rules.model.Application;
import org.fovea.rules.model.Argument;
import org.fovea.rules.model.Binding;
import org.fovea.rules.model.Block;
import org.fovea.rules.model.Condition;
import org.fovea.rules.model.Rule;
import org.fovea.rules.model.RuleSpace;
import org.jspecify.annotations.Nullable;

/** A rule's sentence, clause by clause and with its values marked. A block that is gone is shown by its id. */
public final class Clauses {
    private static final String UNSET = "...";

    private final Fields form;
    private final Optional<Block> pattern;
    private final List<Map<String, Object>> clauses = new ArrayList<>();

    private Clauses(Fields form, Optional<Block> pattern) {
        this.form = form;
        this.pattern = pattern;
    }

    /** The form is the same rule as the API spells it. */
    public static List<Map<String, Object>> of(Application application, Rule rule, Fields form) {
        Optional<RuleSpace> space = Optional.ofNullable(application.spaces().get(rule.space()));
        Clauses all = new Clauses(form, space.map(found -> found.patterns().get(rule.pattern())));
        all.add("pattern", "pattern", all.fill(all.pattern, "if " + rule.pattern(), rule.inputs(), ""));
        for (int i = 0; i < rule.bindings().size(); i++) {
            Binding binding = rule.bindings().get(i);
            Map<String, Argument> inputs = new LinkedHashMap<>();
            space.flatMap(found -> found.preparedBinding(rule.pattern(), binding.action()))
                    .ifPresent(prepared -> inputs.putAll(prepared.inputs()));
            inputs.putAll(binding.inputs());
            Optional<Block> action = space.map(found -> found.actions().get(binding.action()));
            String path = "bindings." + i;
            all.add("action", path, all.fill(action, "then " + binding.action(), inputs, path + "."));
            all.addConditions(i, binding.conditions(), false);
            all.addConditions(i, binding.exceptions(), true);
        }
        return all.clauses;
    }

    private void addConditions(int binding, List<Condition> conditions, boolean exceptions) {
        String opening = exceptions ? "unless " : "only if ";
        for (int i = 0; i < conditions.size(); i++) {
            String path = Problems.conditionPath(form, binding, exceptions, i);
            List<Map<String, Object>> pieces;
            if (conditions.get(i) instanceof Condition.Comparing test) {
                String words = opening + outputName(test.output()) + " "
                        + test.comparison().wording() + " ";
                pieces = List.of(piece(words, null), piece(show(test.value()), path + ".value"));
            } else {
                String source = ((Condition.Expression) conditions.get(i)).source();
                pieces = List.of(piece(opening, null), piece(source, path + ".expression"));
            }
            add(exceptions ? "exception" : "condition", path, pieces);
        }
    }

    private List<Map<String, Object>> fill(
            Optional<Block> block, String ifGone, Map<String, Argument> given, String prefix) {
        if (block.isEmpty()) {
            return List.of(piece(ifGone, null));
        }
        Map<String, Argument> values = new LinkedHashMap<>(given);
        for (Block.Parameter input : block.get().inputs()) {
            Optional.ofNullable(input.value())
                    .ifPresent(usual -> values.putIfAbsent(input.id(), new Argument.Constant(usual)));
        }
        return Wording.of(block.get()).stream()
                .map(piece -> piece.blank()
                        ? piece(show(values.get(piece.text())), prefix + "inputs." + piece.text())
                        : piece(piece.text(), null))
                .toList();
    }

    private String show(@Nullable Argument argument) {
        if (argument instanceof Argument.Constant constant) {
            return Wording.show(constant.value());
        }
        if (argument instanceof Argument.Output output) {
            return "[" + outputName(output.name()) + "]";
        }
        if (argument instanceof Argument.Concatenation joined) {
            return joined.parts().stream().map(this::show).collect(Collectors.joining());
        }
        return argument instanceof Argument.Expression expression ? expression.source() : UNSET;
    }

    private String outputName(String id) {
        return pattern.stream()
                .flatMap(block -> block.outputs().stream())
                .filter(output -> output.id().equals(id))
                .map(Block.Parameter::name)
                .findFirst()
                .orElse(id);
    }

    private void add(String kind, String path, List<Map<String, Object>> pieces) {
        clauses.add(Json.object("kind", kind, "path", path, "pieces", pieces));
    }

    private static Map<String, Object> piece(String text, @Nullable String path) {
        return Json.object("text", text, "path", path);
    }
}
