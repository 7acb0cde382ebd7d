package org.fovea.rules.internal.graph;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.fovea.rules.internal.expression.Vocabulary;
import org.fovea.rules.internal.type.Conversion;
import org.fovea.rules.internal.type.TypeNames;
import org.fovea.rules.internal.type.ValueType;
import org.fovea.rules.internal.type.Values;
import org.fovea.yaml.YamlNode;
import org.jspecify.annotations.Nullable;

/**
 * An input of a building block.
 *
 * @param value its default, or its fixed value if it is not editable
 * @param validators its definition's, then its business block's; all must pass
 */
public record InputParameter(
        Heading heading, ValueType type, @Nullable Object value, boolean editable, List<Validator> validators) {
    private static final List<String> NARROWING =
            List.of("name", "description", "default", "min", "max", "oneOf", "check");

    public static Map<String, InputParameter> readAll(YamlNode inputs, Vocabulary vocabulary) {
        Map<String, InputParameter> parameters = new LinkedHashMap<>();
        for (YamlNode node : inputs.entries().values()) {
            String id = TypeNames.identifier(node);
            ValueType type = TypeNames.read(node.isMapping() ? node.require("type") : node, vocabulary.events());
            InputParameter bare = new InputParameter(new Heading(id, id, "", null), type, null, true, List.of());
            if (node.isMapping()) {
                node.only(Stream.concat(NARROWING.stream(), Stream.of("type")).toList());
            }
            parameters.put(id, node.isMapping() ? bare.narrowed(node.select(NARROWING), vocabulary) : bare);
        }
        return parameters;
    }

    static Map<String, ValueType> types(Map<String, InputParameter> parameters) {
        Map<String, ValueType> types = new LinkedHashMap<>();
        parameters.forEach((id, parameter) -> types.put(id, parameter.type()));
        return types;
    }

    /** With one more validator, and perhaps another default. An inherited default that no longer passes is dropped. */
    public InputParameter narrowed(YamlNode node, Vocabulary vocabulary) {
        node.only(NARROWING);
        List<Validator> all = new ArrayList<>(validators);
        Validator.read(node, type, vocabulary).ifPresent(all::add);
        Heading named = new Heading(
                heading.id(),
                node.find("name").map(YamlNode::text).orElse(heading.name()),
                node.find("description").map(YamlNode::text).orElse(heading.description()),
                null);
        InputParameter open = new InputParameter(named, type, null, true, List.copyOf(all));
        Object inherited = value == null || open.violation(value) != null ? null : value;
        Object initial = node.find("default").map(open::valid).orElse(inherited);
        return new InputParameter(named, type, initial, true, open.validators);
    }

    public InputParameter fixed(YamlNode given) {
        return new InputParameter(heading, type, valid(given), false, validators);
    }

    private Object valid(YamlNode given) {
        Object typed = Conversion.read(type, given);
        String violation = violation(typed);
        if (violation != null || typed == null) {
            throw given.error("invalid-value", Objects.requireNonNullElse(violation, heading.id() + " needs a value"));
        }
        return typed;
    }

    /** Why a value of its type is not allowed, or null if it is. */
    public @Nullable String violation(@Nullable Object given) {
        return validators.stream()
                .map(validator -> validator.demand(given))
                .filter(Objects::nonNull)
                .map(demand -> heading.name() + " must " + demand + ", but is " + Values.shown(given))
                .findFirst()
                .orElse(null);
    }
}
