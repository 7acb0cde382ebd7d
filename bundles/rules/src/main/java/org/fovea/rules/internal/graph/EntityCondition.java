package org.fovea.rules.internal.graph;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import org.fovea.rules.internal.entity.EntityDefinition;
import org.fovea.rules.internal.entity.EntityTable;
import org.fovea.rules.internal.expression.Environment;
import org.fovea.rules.internal.expression.Expression;
import org.fovea.rules.internal.expression.Inner;
import org.fovea.rules.internal.expression.Scope;
import org.fovea.rules.internal.type.Basic;
import org.fovea.rules.internal.type.EventType;
import org.fovea.rules.internal.type.TypeNames;
import org.fovea.yaml.Yaml;
import org.fovea.yaml.YamlNode;
import org.jspecify.annotations.Nullable;

/** Tests its targets: each time it is activated, or each time one of them is updated. */
final class EntityCondition extends Component {
    private static final Map<String, BiPredicate<Integer, Integer>> CONNECTIVES = Map.of(
            "any", (holding, all) -> holding > 0,
            "all", (holding, all) -> all > 0 && holding.equals(all),
            "one", (holding, all) -> holding == 1);

    private final boolean continuous;
    private final Targets targets;
    private final @Nullable Expression test;
    private final BiPredicate<Integer, Integer> connective;
    private final Map<String, Expression> assignments = new LinkedHashMap<>();

    EntityCondition(Draft draft) {
        super("entityCondition", draft, List.of("true", "false"));
        YamlNode node = draft.node();
        continuous = node.has("watch");
        String mode = continuous ? "watch" : "test";
        draft.only(mode, "after", "key", "if", "match", "set", "sticky");
        if (continuous) {
            draft.requireState(input);
        } else {
            draft.requirePrecondition(input, "after");
        }
        EntityDefinition entity =
                node.require(mode).among("entity", draft.reader().entities());
        Scope outer = draft.scope(continuous ? entity.notificationType() : input.triggerType());
        Scope inner = outer.testing(entity.queries());
        targets = new Targets(entity, draft, outer);
        test = node.has("if") ? Expression.condition(node.get("if"), inner) : null;
        connective = node.find("match").orElse(Yaml.of("any", "match")).among("connective", CONNECTIVES);
        if (node.has("set") && !targets.fixWholeKey()) {
            throw node.get("set").key().error("partial-key", "set needs one entity, so give its whole key");
        }
        node.get("set")
                .entries()
                .forEach((name, value) -> assignments.put(name, Expression.value(value, inner, Basic.ANY)));
        assignments.forEach((name, value) -> {
            YamlNode declaration = node.get("set").get(name);
            draft.declare(TypeNames.identifier(declaration), value.type(), declaration.key());
        });
    }

    EntityDefinition entity() {
        return targets.entity();
    }

    @Override
    void evaluate(Step step) {
        Trigger.Notification update = step.trigger.notification();
        if (!continuous || update == null || !concerns(update, step) || !input.isSatisfied(step.state)) {
            return;
        }
        List<List<?>> partial = targets.partialKeys(step);
        if (partial.stream().anyMatch(key -> EntityTable.agrees(update.key(), key))) {
            List<List<?>> keys = targets.existing(step, partial);
            keys.remove(update.key());
            if (update.values() != null) {
                keys.add(0, update.key());
            }
            decide(step, keys, update);
        }
    }

    private boolean concerns(Trigger.Notification update, Step step) {
        return update.entity() == entity()
                && (!entity().isInternal() || update.path().equals(step.path));
    }

    @Override
    void propagate(Step step) {
        if (!continuous && input.isActivated(step)) {
            decide(step, targets.existing(step, targets.partialKeys(step)), null);
        }
    }

    private void decide(Step step, List<List<?>> keys, Trigger.@Nullable Notification update) {
        int holding = 0;
        for (List<?> key : keys) {
            holding += test == null || test.holds(environment(step, key, update)) ? 1 : 0;
        }
        Map<String, @Nullable Object> values =
                keys.isEmpty() ? Map.of() : Expression.evaluate(assignments, environment(step, keys.get(0), update));
        assignments.keySet().forEach(name -> step.assign(name, values.get(name)));
        result(step, connective.test(holding, keys.size()) ? 0 : 1);
    }

    private Environment environment(Step step, List<?> key, Trigger.@Nullable Notification update) {
        if (update != null && update.values() != null && update.key().equals(key)) {
            return Inner.withProperties(step, update.values()::get);
        }
        EntityTable table = step.surroundings.table(entity(), step.path);
        return Inner.withProperties(step, property -> table.query(key, property, step.time()));
    }

    @Override
    @Nullable
    EventType triggerType(int port) {
        return continuous ? listensTo() : input.triggerType();
    }

    @Override
    @Nullable
    EventType listensTo() {
        return continuous ? entity().notificationType() : null;
    }
}
