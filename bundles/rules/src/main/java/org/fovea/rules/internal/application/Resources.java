package org.fovea.rules.internal.application;

import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.fovea.api.model.Times;
import org.fovea.rules.internal.expression.Vocabulary;
import org.fovea.rules.internal.type.Basic;
import org.fovea.rules.internal.type.Conversion;
import org.fovea.rules.internal.type.EventType;
import org.fovea.rules.internal.type.TypeNames;
import org.fovea.rules.internal.type.ValueType;
import org.fovea.yaml.Yaml;
import org.fovea.yaml.YamlNode;
import org.jspecify.annotations.Nullable;

/** Named constants. One without a type is a number, a truth value or a duration if it is bare and looks like one. */
final class Resources {
    private static final Pattern PADDED = Pattern.compile("[-+]?0\\d.*|\\+.*");

    private Resources() {}

    static Vocabulary.Resource read(YamlNode node, Map<String, EventType> events, @Nullable String override) {
        YamlNode given =
                node.isMapping() ? node.only("type", "value", "description").require("value") : node;
        ValueType type =
                node.isMapping() && node.has("type") ? TypeNames.read(node.require("type"), events) : typeOf(given);
        Object value = Conversion.read(
                type,
                override == null
                        ? given
                        : Yaml.of(override, "--set " + node.key().text()));
        if (value == null) {
            throw node.error("missing-key", "a resource needs a value");
        }
        return new Vocabulary.Resource(type, value);
    }

    private static ValueType typeOf(YamlNode value) {
        if (value.isList()) {
            ValueType element = Basic.NOTHING;
            for (YamlNode item : value.items()) {
                element = Objects.requireNonNullElse(element.common(typeOf(item)), Basic.STRING);
            }
            return new ValueType.ListOf(element);
        }
        if (value.isMapping()) {
            throw value.error("missing-key", "give the type of this value, such as type: map of string to float");
        }
        if (value.isQuoted() || value.isNull() || PADDED.matcher(value.text()).matches()) {
            return Basic.STRING;
        }
        if (value.isNumber()) {
            return value.data() instanceof Long ? Basic.INTEGER : Basic.FLOAT;
        }
        if (value.data() instanceof Boolean) {
            return Basic.BOOLEAN;
        }
        return Times.duration(value.text()).isPresent() ? Basic.DURATION : Basic.STRING;
    }
}
