package org.fovea.rules.internal.graph;

import java.util.Map;
import org.fovea.rules.internal.expression.Scope;
import org.fovea.rules.internal.expression.Vocabulary;
import org.fovea.rules.internal.type.Basic;
import org.fovea.rules.internal.type.ValueType;
import org.fovea.yaml.YamlNode;

/** Inputs, and the response event that they make. */
public record ActionDefinition(Heading heading, Map<String, InputParameter> inputs, EventTemplate response)
        implements Definition {
    public static final String RULE_NAME = "ruleName";
    public static final String RULE_OWNER = "ruleOwner";

    public static ActionDefinition read(String id, YamlNode node, Vocabulary vocabulary) {
        node.only("name", "description", "text", "inputs", "emit", "with");
        Map<String, InputParameter> inputs = InputParameter.readAll(node.get("inputs"), vocabulary);
        Map<String, ValueType> ofRule =
                Map.of(RULE_NAME, Basic.STRING, RULE_OWNER, Basic.STRING, Step.RULE_IDENTIFIER, Basic.STRING);
        Scope scope = new Scope(vocabulary, null, InputParameter.types(inputs), ofRule, Map.of(), null);
        return new ActionDefinition(Heading.of(Heading.id(id, node), node), inputs, new EventTemplate(node, scope));
    }
}
