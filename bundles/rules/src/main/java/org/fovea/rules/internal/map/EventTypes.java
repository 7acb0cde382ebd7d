package org.fovea.rules.internal.map;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.fovea.rules.internal.type.EventType;
import org.fovea.rules.internal.type.TypeNames;
import org.fovea.rules.internal.type.ValueType;
import org.fovea.yaml.YamlNode;

/** The event types of an application, and where their events come from and go to. */
public final class EventTypes {
    public static final String ROOT = "Event";
    public static final String READING = "Reading";
    public static final String RESPONSE = "Response";
    public static final String SITUATION = "SituationEvent";
    public static final String ERROR = "RuleError";

    private static final int DEEPEST = 32;

    private final Map<String, YamlNode> declarations;
    private final Map<String, EventType> types = new LinkedHashMap<>();

    /** Each is still to be {@link #define}d. */
    public EventTypes(Map<String, YamlNode> declarations) {
        this.declarations = declarations;
        declarations.keySet().forEach(name -> types.put(name, new EventType(name)));
    }

    public void define(YamlNode declaration) {
        define(declaration, 0);
    }

    private void define(YamlNode node, int depth) {
        EventType type = named(TypeNames.identifier(node));
        if (type.isDefined()) {
            return;
        }
        node.only("description", "extends", "attributes", "from", "fromStream", "toStream");
        EventType base = type.name().equals(ROOT) ? null : named(ROOT);
        if (node.has("extends")) {
            YamlNode parent = node.require("extends").among("event type", declarations);
            if (depth > DEEPEST) {
                throw node.get("extends").error("cycle", "this type extends itself, or more than 32 others");
            }
            define(parent, depth + 1);
            base = named(parent.key().text());
        }
        Map<String, ValueType> own = new LinkedHashMap<>();
        for (YamlNode attribute : node.get("attributes").entries().values()) {
            String name = TypeNames.identifier(attribute);
            if (base != null && base.attributes().containsKey(name)) {
                throw attribute
                        .key()
                        .error(
                                "duplicate-name",
                                "every " + base + " has the attribute " + name + " already",
                                "leave it out, or give it another name and field: " + name);
            }
            YamlNode typeName = attribute.isMapping()
                    ? attribute.only("type", "field", "description").require("type")
                    : attribute;
            own.put(name, TypeNames.read(typeName, types));
        }
        type.define(base, own);
    }

    public Map<String, EventType> all() {
        return Collections.unmodifiableMap(types);
    }

    public EventType named(String name) {
        return Objects.requireNonNull(types.get(name));
    }

    YamlNode declaration(EventType type) {
        return Objects.requireNonNull(declarations.get(type.name()));
    }

    /** The fields that an attribute is read from; the first that has a value counts. */
    List<String> fields(EventType type, String attribute) {
        for (EventType ancestor : type.lineage()) {
            YamlNode declared = declaration(ancestor).get("attributes").get(attribute);
            if (declared.isMapping() && declared.has("field")) {
                return declared.require("field").items().stream()
                        .map(YamlNode::text)
                        .toList();
            }
        }
        return List.of(attribute);
    }

    /** The derived stream that events of this type are written to at the output, if any. */
    Optional<YamlNode> stream(EventType type) {
        return type.lineage().stream()
                .flatMap(ancestor -> declaration(ancestor).find("toStream").stream())
                .reduce((inherited, own) -> own);
    }
}
