package org.fovea.rules.internal.graph;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.fovea.rules.internal.expression.Environment;
import org.fovea.rules.internal.expression.Evaluator;
import org.fovea.rules.internal.expression.Expression;
import org.fovea.rules.internal.expression.Scope;
import org.fovea.rules.internal.type.Conversion;
import org.fovea.rules.internal.type.EventType;
import org.fovea.rules.model.Block;
import org.fovea.yaml.YamlNode;
import org.jspecify.annotations.Nullable;

/** A response event template: a type, and an expression for each attribute that is not to be null or copied. */
public final class EventTemplate {
    private final EventType type;
    private final int size;
    private final Map<Integer, Evaluator> attributes = new LinkedHashMap<>();
    private final Map<String, String> written = new LinkedHashMap<>();

    /** Reads {@code emit}, {@code with} and {@code copy}. */
    EventTemplate(YamlNode node, Scope scope) {
        type = node.require("emit").among("event type", scope.vocabulary().events());
        size = type.size();
        Map<String, EventType.Attribute> given = new LinkedHashMap<>();
        type.givenAttributes().forEach(attribute -> given.put(attribute.name(), attribute));
        if (node.find("copy").map(YamlNode::truth).orElse(false)) {
            copy(node, scope.trigger());
        }
        for (YamlNode value : node.get("with").entries().values()) {
            EventType.Attribute attribute = value.key().among("attribute", given);
            Expression expression = Expression.value(value, scope, attribute.type());
            attributes.put(attribute.index(), expression::evaluate);
            written.put(attribute.name(), String.valueOf(value.data()));
        }
    }

    private void copy(YamlNode node, @Nullable EventType trigger) {
        if (trigger == null) {
            throw node.get("copy").key().error("no-trigger", "this is not always triggered by an event to copy from");
        }
        for (EventType.Attribute attribute : type.givenAttributes()) {
            EventType.Attribute source = trigger.attributes().get(attribute.name());
            if (source != null && attribute.type().accepts(source.type())) {
                attributes.put(
                        attribute.index(),
                        environment -> Conversion.to(
                                attribute.type(),
                                Objects.requireNonNull(environment.trigger()).get(source.index())));
            }
        }
    }

    public Block.Response shown() {
        return new Block.Response(type.name(), Collections.unmodifiableMap(written));
    }

    public EventType type() {
        return type;
    }

    public @Nullable Object[] values(Environment environment) {
        @Nullable Object[] values = new Object[size];
        attributes.forEach((index, attribute) -> values[index] = attribute.evaluate(environment));
        return values;
    }
}
