package org.fovea.rules.internal.entity;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fovea.api.entities.EntitySettings;
import org.fovea.rules.internal.type.Conversion;
import org.fovea.rules.internal.type.TypeNames;
import org.fovea.rules.internal.type.ValueType;
import org.fovea.yaml.YamlNode;
import org.jspecify.annotations.Nullable;

/** Hands a provider its part of an entity's declaration, and notes what it asks for. */
final class Settings implements EntitySettings {
    private final YamlNode node;
    private final Set<String> asked;

    Settings(YamlNode node, List<String> common) {
        this.node = node;
        this.asked = new HashSet<>(common);
    }

    @Override
    public @Nullable Object value(String setting, String type) {
        asked.add(setting);
        return Conversion.read(EntityDefinition.type(type, Map.of(), node), node.get(setting));
    }

    @Override
    public List<Property> properties(String setting) {
        asked.add(setting);
        return node.get(setting).entries().values().stream()
                .map(Settings::property)
                .toList();
    }

    private static Property property(YamlNode declaration) {
        boolean detailed = declaration.isMapping();
        YamlNode typeName = detailed ? declaration.only("type", "default").require("type") : declaration;
        ValueType type = TypeNames.read(typeName, Map.of());
        if (!type.isPrimitive()) {
            throw typeName.error("wrong-type", "the property of an entity is a single value, not " + type);
        }
        Object initial = detailed ? Conversion.read(type, declaration.get("default")) : null;
        return new Property(TypeNames.identifier(declaration), type.toString(), initial);
    }

    void refuseOthers() {
        node.only(asked);
    }
}
