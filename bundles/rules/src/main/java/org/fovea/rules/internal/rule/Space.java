package org.fovea.rules.internal.rule;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fovea.rules.internal.expression.Vocabulary;
import org.fovea.rules.internal.graph.ActionDefinition;
import org.fovea.rules.internal.graph.DecisionGraph;
import org.fovea.rules.internal.graph.Heading;
import org.fovea.rules.model.Argument;
import org.fovea.rules.model.Binding;
import org.fovea.rules.model.PreparedBinding;
import org.fovea.rules.model.Rule;
import org.fovea.rules.model.RuleSpace;
import org.fovea.yaml.YamlNode;

/**
 * A rule space with its blocks ready to use.
 *
 * @param node its declaration
 * @param vocabulary restricted, as everything in a space is
 */
public record Space(
        Heading heading,
        YamlNode node,
        Vocabulary vocabulary,
        Map<String, DecisionGraph> patternDefinitions,
        Map<String, ActionDefinition> actionDefinitions,
        Map<String, BusinessBlock<DecisionGraph>> patterns,
        Map<String, BusinessBlock<ActionDefinition>> actions,
        List<PreparedBinding> prepared,
        Map<String, Rule> templates) {

    Optional<PreparedBinding> preparedBinding(String pattern, String action) {
        return prepared.stream()
                .filter(pair -> pair.pattern().equals(pattern) && pair.action().equals(action))
                .findFirst();
    }

    /** A binding's inputs, over those of its prepared binding. */
    Map<String, Argument> arguments(Rule rule, Binding binding) {
        Map<String, Argument> arguments = new LinkedHashMap<>();
        preparedBinding(rule.pattern(), binding.action()).ifPresent(pair -> arguments.putAll(pair.inputs()));
        arguments.putAll(binding.inputs());
        return arguments;
    }

    public RuleSpace shown() {
        return new RuleSpace(
                heading.id(),
                heading.name(),
                heading.description(),
                Blocks.definitions(patternDefinitions),
                Blocks.definitions(actionDefinitions),
                Blocks.shown(patterns),
                Blocks.shown(actions),
                List.copyOf(prepared),
                Collections.unmodifiableMap(templates));
    }
}
