package org.fovea.rules.internal.graph;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.fovea.api.entities.EntityType;
import org.fovea.rules.internal.entity.EntityDefinition;
import org.fovea.rules.internal.expression.Expression;
import org.fovea.rules.internal.expression.Scope;
import org.fovea.rules.internal.type.ValueType;
import org.fovea.yaml.YamlNode;
import org.jspecify.annotations.Nullable;

/** Calls an update function on each target at once. */
final class EntityAction extends Action {
    private final Targets targets;
    private final String function;
    private final Map<String, Expression> arguments = new LinkedHashMap<>();

    EntityAction(Draft draft) {
        super("entityAction", draft, "update", "key", "with");
        YamlNode update = draft.node().require("update");
        Map<String, EntityDefinition> known = new TreeMap<>();
        for (EntityDefinition entity : draft.reader().entities().values()) {
            entity.updates().keySet().forEach(name -> known.put(entity.name() + "." + name, entity));
        }
        EntityDefinition entity = update.among("update function", known);
        if (!entity.isInternal() && !draft.graph().isInfrastructural()) {
            throw update.error(
                    "shared-entity",
                    "a pattern may update only internal entities",
                    "declare " + entity.name() + " with internal: true, or update it under infrastructure");
        }
        Scope scope = draft.scope(input.triggerType());
        targets = new Targets(entity, draft, scope);
        function = update.text().substring(entity.name().length() + 1);
        List<EntityType.Parameter> parameters = entity.updates().getOrDefault(function, List.of());
        YamlNode given = draft.node()
                .get("with")
                .only(parameters.stream().map(EntityType.Parameter::name).toList());
        for (EntityType.Parameter parameter : parameters) {
            if (given.has(parameter.name())) {
                ValueType type = EntityDefinition.type(parameter.type(), Map.of(), update);
                arguments.put(parameter.name(), Expression.value(given.get(parameter.name()), scope, type));
            } else if (parameter.required()) {
                throw update.error("missing-key", update.text() + " needs with: {" + parameter.name() + ": ...}");
            }
        }
    }

    EntityDefinition entity() {
        return targets.entity();
    }

    @Override
    void run(Step step) {
        Map<String, @Nullable Object> values = Expression.evaluate(arguments, step);
        List<List<?>> partial = targets.partialKeys(step);
        for (List<?> key : targets.fixWholeKey() ? partial : targets.existing(step, partial)) {
            step.surroundings.update(entity(), step.path, key, function, values);
        }
    }
}
