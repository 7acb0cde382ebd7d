package org.fovea.rules.internal.rule;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.rules.internal.expression.Vocabulary;
import org.fovea.rules.internal.graph.ActionDefinition;
import org.fovea.rules.internal.graph.DecisionGraph;
import org.fovea.rules.internal.graph.Definition;
import org.fovea.rules.internal.graph.Heading;
import org.fovea.rules.model.Argument;
import org.fovea.rules.model.Inconsistency;
import org.fovea.rules.model.PreparedBinding;
import org.fovea.rules.model.Rule;
import org.fovea.yaml.YamlNode;

/**
 * Reads rule spaces over an application's definitions.
 *
 * @param sharedActions the business actions that any space may list
 */
public record SpaceReader(
        Vocabulary vocabulary,
        Map<String, DecisionGraph> patterns,
        Map<String, ActionDefinition> actions,
        Map<String, BusinessBlock<ActionDefinition>> sharedActions) {

    /** What a rule manager may change. */
    public static final List<String> BLOCKS = List.of("businessPatterns", "businessActions", "prepared", "templates");

    private static final List<String> OWN = List.of("name", "description", "patterns", "actions", "defaults");

    /** A faulty block is left out and noted. */
    public Space read(String id, YamlNode node, Mistakes mistakes) {
        node.only(Stream.concat(OWN.stream(), BLOCKS.stream()).toList());
        Map<String, Object> listable = new LinkedHashMap<>(actions);
        listable.putAll(sharedActions);
        Set<String> listedActions = listed(node, "actions", "action", listable).keySet();
        Space space = new Space(
                Heading.of(Heading.id(id, node), node),
                node,
                vocabulary.restricted(),
                listed(node, "patterns", "pattern", patterns),
                chosen(actions, listedActions),
                new LinkedHashMap<>(),
                new LinkedHashMap<>(),
                new ArrayList<>(),
                new LinkedHashMap<>());
        node.get("businessPatterns")
                .entries()
                .forEach((name, block) -> mistakes.attempt(() -> space.patterns()
                        .put(
                                name,
                                BusinessBlock.read(name, block, "pattern", space.patternDefinitions(), vocabulary))));
        node.get("businessActions")
                .entries()
                .forEach((name, block) -> mistakes.attempt(() -> space.actions()
                        .put(name, BusinessBlock.read(name, block, "action", space.actionDefinitions(), vocabulary))));
        addOthers(space.actions(), chosen(sharedActions, listedActions), node.get("businessActions"));
        if (node.find("defaults").map(YamlNode::truth).orElse(true)) {
            addOthers(space.patterns(), defaults(space.patternDefinitions()), node.get("businessPatterns"));
            addOthers(space.actions(), defaults(space.actionDefinitions()), node.get("businessActions"));
        }
        node.get("prepared").items().forEach(pair -> mistakes.attempt(() -> prepare(space, pair)));
        node.get("templates").entries().forEach((name, rule) -> mistakes.attempt(() -> addTemplate(space, name, rule)));
        return space;
    }

    /** All of them if the space has no list. */
    private static <T> Map<String, T> listed(YamlNode node, String key, String what, Map<String, T> all) {
        if (!node.has(key)) {
            return all;
        }
        Map<String, T> listed = new LinkedHashMap<>();
        node.get(key).items().forEach(name -> listed.put(name.text(), name.among(what, all)));
        return listed;
    }

    private static <T> Map<String, T> chosen(Map<String, T> all, Set<String> names) {
        Map<String, T> chosen = new LinkedHashMap<>(all);
        chosen.keySet().retainAll(names);
        return chosen;
    }

    private static <D extends Definition> Map<String, BusinessBlock<D>> defaults(Map<String, D> definitions) {
        Map<String, BusinessBlock<D>> worded = new LinkedHashMap<>();
        definitions.forEach((id, definition) -> {
            if (definition.heading().text() != null) {
                worded.put(id, BusinessBlock.of(definition));
            }
        });
        return worded;
    }

    /** A block that the space declares hides another of its id even if it is faulty, since it may narrow that one. */
    private static <T> void addOthers(Map<String, T> blocks, Map<String, T> others, YamlNode declared) {
        others.forEach((id, block) -> {
            if (!declared.has(id)) {
                blocks.putIfAbsent(id, block);
            }
        });
    }

    private static void prepare(Space space, YamlNode node) {
        node.only("if", "do", "with");
        Map<String, Argument> inputs = ArgumentFormat.readAll(node.get("with"));
        for (YamlNode pattern : node.require("if").items()) {
            for (YamlNode action : node.require("do").items()) {
                pattern.among("business pattern", space.patterns());
                action.among("business action", space.actions());
                if (space.preparedBinding(pattern.text(), action.text()).isPresent()) {
                    throw action.error("duplicate-name", "this pair is prepared twice");
                }
                YamlNode rule = node.select(List.of())
                        .with("if", pattern)
                        .with("then", node.select(List.of("with")).with("do", action));
                requireSound(
                        space, RuleFormat.read("prepared", rule, space.heading().id()), rule);
                space.prepared().add(new PreparedBinding(pattern.text(), action.text(), inputs));
            }
        }
    }

    private static void addTemplate(Space space, String id, YamlNode node) {
        Rule template =
                RuleFormat.read(Heading.id(id, node), node, space.heading().id());
        if (template.template() != null
                || !template.space().equals(space.heading().id())) {
            throw node.key().error("wrong-value", "a rule template names no other template and no other space");
        }
        requireSound(space, template, node);
        space.templates().put(id, template);
    }

    private static void requireSound(Space space, Rule open, YamlNode node) {
        List<Diagnostic> mistakes = new RuleCompiler(open, space)
                .compile().inconsistencies().stream()
                        .filter(found -> found.cause() != Inconsistency.Cause.INPUT_UNSET)
                        .map(found -> Mistakes.placed(found, node))
                        .toList();
        if (!mistakes.isEmpty()) {
            throw new InputException(mistakes);
        }
    }
}
