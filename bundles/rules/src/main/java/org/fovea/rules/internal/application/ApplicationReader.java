package org.fovea.rules.internal.application;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.fovea.api.entities.EntityProvider;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.rules.internal.correlation.CorrelationReader;
import org.fovea.rules.internal.correlation.CorrelationSet;
import org.fovea.rules.internal.engine.Plan;
import org.fovea.rules.internal.entity.BaseEntityProvider;
import org.fovea.rules.internal.entity.EntityDefinition;
import org.fovea.rules.internal.entity.ScoreProvider;
import org.fovea.rules.internal.entity.SetProvider;
import org.fovea.rules.internal.expression.Vocabulary;
import org.fovea.rules.internal.graph.ActionDefinition;
import org.fovea.rules.internal.graph.DecisionGraph;
import org.fovea.rules.internal.graph.Definition;
import org.fovea.rules.internal.graph.GraphReader;
import org.fovea.rules.internal.graph.Heading;
import org.fovea.rules.internal.map.EventTypes;
import org.fovea.rules.internal.map.MapReader;
import org.fovea.rules.internal.map.Outlets;
import org.fovea.rules.internal.map.SenseSocket;
import org.fovea.rules.internal.map.Wiring;
import org.fovea.rules.internal.rule.ArgumentFormat;
import org.fovea.rules.internal.rule.BusinessBlock;
import org.fovea.rules.internal.rule.CompiledRule;
import org.fovea.rules.internal.rule.Mistakes;
import org.fovea.rules.internal.rule.RuleFormat;
import org.fovea.rules.internal.rule.Space;
import org.fovea.rules.internal.rule.SpaceReader;
import org.fovea.rules.internal.type.EventType;
import org.fovea.rules.internal.type.TypeNames;
import org.fovea.rules.model.Graph;
import org.fovea.rules.model.Rule;
import org.fovea.yaml.Yaml;
import org.fovea.yaml.YamlNode;

/** Reads one application, section by section. It stops after a section with mistakes, since the next builds on it. */
public final class ApplicationReader {
    private static final List<String> SECTIONS = List.of(
            "application",
            "description",
            "resources",
            "events",
            "entities",
            "correlations",
            "infrastructure",
            "patterns",
            "actions",
            "businessActions",
            "spaces",
            "maps",
            "sockets",
            "rules");
    private static final YamlNode READY_MADE = readyMade();

    private final Document document;
    private final Setting setting;
    private final YamlNode root;
    private final Mistakes mistakes = new Mistakes();
    private final Map<String, Vocabulary.Resource> resources = new LinkedHashMap<>();
    private final Map<String, EntityDefinition> entities = new LinkedHashMap<>();
    private final Map<String, DecisionGraph> patterns = new LinkedHashMap<>();
    private final Map<String, DecisionGraph> infrastructure = new LinkedHashMap<>();
    private final Map<String, ActionDefinition> actions = new LinkedHashMap<>();

    private ApplicationReader(Document document, Setting setting) {
        this.document = document;
        this.setting = setting;
        root = Yaml.read(document);
    }

    /** Throws an InputException with all mistakes. */
    public static CheckedApplication read(Document document, Setting setting) {
        return new ApplicationReader(document, setting).read();
    }

    private static YamlNode readyMade() {
        try (InputStream file =
                Objects.requireNonNull(ApplicationReader.class.getResourceAsStream("ready-made.yaml"))) {
            return Yaml.read(new Document("ready-made.yaml", file.readAllBytes()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private CheckedApplication read() {
        YamlNode name = root.only(SECTIONS).require("application");
        EventTypes types = new EventTypes(section("events"));
        each(READY_MADE.get("events").entries(), (id, node) -> types.define(node));
        each(root.get("events").entries(), (id, node) -> types.define(node));
        mistakes.stopIfAny();
        readConstants(types);
        Vocabulary vocabulary =
                new Vocabulary(types.all(), resources, setting.functions(), setting.knowledge() != null);
        readDefinitions(vocabulary);
        Map<String, BusinessBlock<ActionDefinition>> shared = new LinkedHashMap<>();
        each(
                section("businessActions"),
                (id, node) -> shared.put(id, BusinessBlock.read(id, node, "action", actions, vocabulary)));
        mistakes.stopIfAny();
        SpaceReader spaceReader = new SpaceReader(vocabulary, patterns, actions, shared);
        Map<String, Space> spaces = new LinkedHashMap<>();
        Map<String, YamlNode> declared = root.has("spaces") ? section("spaces") : Map.of("main", root.get("spaces"));
        each(declared, (id, node) -> spaces.put(id, spaceReader.read(id, node, mistakes)));
        mistakes.stopIfAny();
        for (YamlNode space : declared.values()) {
            space.get("prepared").items().forEach(this::warnOfBraces);
            space.get("templates")
                    .entries()
                    .values()
                    .forEach(rule -> rule.get("then").items().forEach(this::warnOfBraces));
        }
        List<Rule> rules = readRules(spaces);
        Wiring wiring = root.has("maps")
                ? new MapReader(types, infrastructure, spaces, mistakes).read(root)
                : Wiring.usual(types, List.copyOf(infrastructure.values()), spaces.values());
        SenseSocket input =
                new SenseSocket(types, READY_MADE.get("events").entries().keySet(), wiring.wanted(), mistakes);
        mistakes.stopIfAny();
        Plan plan = new Plan(
                name.text(),
                document.sha256(),
                name.position(),
                types,
                entities,
                spaces,
                wiring,
                input,
                new Outlets(types, wiring, input));
        List<DecisionGraph> graphs = new ArrayList<>(infrastructure.values());
        graphs.addAll(patterns.values());
        Supplier<List<Graph>> drawn = () -> graphs.stream()
                .map(graph -> graph.drawn(!graph.isInfrastructural()
                        && !root.get("patterns").has(graph.heading().id())))
                .toList();
        String description =
                root.find("description").map(YamlNode::text).orElse("").strip();
        return new CheckedApplication(plan, description, spaceReader, drawn, rules, mistakes.all());
    }

    /** The application's own declarations, then the ready-made ones. */
    private Map<String, YamlNode> section(String name) {
        Map<String, YamlNode> all = new LinkedHashMap<>(root.get(name).entries());
        READY_MADE.get(name).entries().forEach((id, node) -> {
            YamlNode own = all.put(id, node);
            if (own != null) {
                throw own.key()
                        .error("duplicate-name", id + " is ready-made", "use it as it is, or choose another name");
            }
        });
        return all;
    }

    private void each(Map<String, YamlNode> declarations, BiConsumer<String, YamlNode> reading) {
        declarations.forEach((id, node) -> mistakes.attempt(() -> reading.accept(id, node)));
    }

    private void readConstants(EventTypes types) {
        each(
                section("resources"),
                (id, node) -> resources.put(
                        TypeNames.identifier(node),
                        Resources.read(node, types.all(), setting.parameters().get(id))));
        Map<String, EntityProvider> providers = new LinkedHashMap<>();
        Stream.concat(
                        Stream.of(new ScoreProvider(), new BaseEntityProvider(), new SetProvider()),
                        setting.providers().stream())
                .forEach(provider -> providers.putIfAbsent(provider.kind(), provider));
        each(section("entities"), (id, node) -> {
            if (types.all().containsKey(id)) {
                throw node.key().error("duplicate-name", id + " is an event type too");
            }
            entities.put(id, new EntityDefinition(node, providers));
        });
        mistakes.stopIfAny();
    }

    private void readDefinitions(Vocabulary vocabulary) {
        CorrelationReader correlations =
                new CorrelationReader(section("correlations"), vocabulary, entities, setting.knowledge());
        each(section("correlations"), (id, node) -> correlations.named(node.key()));
        GraphReader graphs = new GraphReader(section("patterns"), vocabulary, entities, correlations);
        each(section("patterns"), (id, node) -> patterns.put(id, worded(graphs.pattern(node.key()), node)));
        each(section("infrastructure"), (id, node) -> infrastructure.put(id, graphs.rule(node)));
        each(
                section("actions"),
                (id, node) -> actions.put(id, worded(ActionDefinition.read(id, node, vocabulary), node)));
        mistakes.stopIfAny();
        Stream.concat(infrastructure.values().stream(), patterns.values().stream())
                .forEach(graph -> mistakes.attempt(() -> GraphReader.link(graph)));
        mistakes.stopIfAny();
        Stream.concat(infrastructure.values().stream(), patterns.values().stream())
                .forEach(graph -> warnOfStrangers(graph, vocabulary));
    }

    private static <D extends Definition> D worded(D definition, YamlNode node) {
        node.find("text").ifPresent(text -> BusinessBlock.checkWording(text, definition.inputs()));
        return definition;
    }

    private void warnOfStrangers(DecisionGraph graph, Vocabulary vocabulary) {
        CorrelationSet set = graph.correlation();
        Set<EventType> wanted = new LinkedHashSet<>(graph.triggers());
        wanted.addAll(graph.usage().newest());
        wanted.addAll(graph.usage().all());
        for (EventType type : wanted) {
            if (set != null
                    && vocabulary.events().containsValue(type)
                    && set.covered().stream().noneMatch(type::overlaps)) {
                mistakes.warn(
                        graph.node().get("per"),
                        "uncorrelated",
                        "no band of " + set.name() + " covers " + type + ", so each such event stands alone");
            }
        }
    }

    private List<Rule> readRules(Map<String, Space> spaces) {
        String onlySpace = spaces.size() == 1 ? spaces.keySet().iterator().next() : null;
        List<Rule> rules = new ArrayList<>();
        each(section("rules"), (id, node) -> {
            if (infrastructure.containsKey(id)) {
                throw node.key().error("duplicate-name", id + " is an infrastructural rule too");
            }
            Rule rule = RuleFormat.read(Heading.id(id, node), node, onlySpace);
            List<Diagnostic> found = CompiledRule.of(rule, spaces).inconsistencies().stream()
                    .map(inconsistency -> Mistakes.placed(inconsistency, node))
                    .toList();
            if (!found.isEmpty()) {
                throw new InputException(found);
            }
            node.get("then").items().forEach(this::warnOfBraces);
            rules.add(rule);
        });
        return rules;
    }

    private void warnOfBraces(YamlNode binding) {
        for (YamlNode value :
                binding.isMapping() ? binding.get("with").entries().values() : List.<YamlNode>of()) {
            if (value.data() instanceof String text
                    && ArgumentFormat.PLACEHOLDER.matcher(text).find()) {
                mistakes.warn(
                        value, "constant-text", "this is a constant; to fill in its braces, write {text: \"...\"}");
            }
        }
    }
}
