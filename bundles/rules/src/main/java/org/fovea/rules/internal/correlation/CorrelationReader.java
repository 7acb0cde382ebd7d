package org.fovea.rules.internal.correlation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.rules.internal.entity.EntityDefinition;
import org.fovea.rules.internal.expression.Expression;
import org.fovea.rules.internal.expression.Scope;
import org.fovea.rules.internal.expression.Vocabulary;
import org.fovea.rules.internal.type.Basic;
import org.fovea.rules.internal.type.EventType;
import org.fovea.rules.internal.type.Saved;
import org.fovea.rules.internal.type.ValueType;
import org.fovea.yaml.Yaml;
import org.fovea.yaml.YamlNode;
import org.jspecify.annotations.Nullable;

/** Reads correlation sets, each when it is first needed. */
public final class CorrelationReader {
    private static final List<String> KINDS = List.of("same", "alike", "refers", "link", "set");
    private static final List<String> BAND_KEYS = List.of("same", "alike", "refers", "link", "set", "query", "to");
    private static final List<String> SET_KEYS =
            List.of("description", "bands", "until", "idle", "maxEvents", "maxSessions");
    private static final int MOST_BANDS = 100;

    private final Map<String, YamlNode> declarations;
    private final Vocabulary vocabulary;
    private final Map<String, EntityDefinition> entities;
    private final @Nullable Knowledge knowledge;
    private final Map<String, CorrelationSet> sets = new HashMap<>();
    private final Set<String> underWay = new HashSet<>();

    public CorrelationReader(
            Map<String, YamlNode> declarations,
            Vocabulary vocabulary,
            Map<String, EntityDefinition> entities,
            @Nullable Knowledge knowledge) {
        this.declarations = declarations;
        this.vocabulary = vocabulary;
        this.entities = entities;
        this.knowledge = knowledge;
    }

    public CorrelationSet named(YamlNode name) {
        YamlNode node = name.among("correlation set", declarations);
        CorrelationSet set = sets.get(name.text());
        if (set != null) {
            return set;
        }
        if (underWay.size() > MOST_BANDS || !underWay.add(name.text())) {
            throw name.error("cycle", "the correlation set " + name.text() + " is nested in itself, or too deeply");
        }
        try {
            set = read(node);
        } finally {
            underWay.remove(name.text());
        }
        sets.put(name.text(), set);
        return set;
    }

    private CorrelationSet read(YamlNode node) {
        node.only(
                node.has("bands")
                        ? SET_KEYS
                        : Stream.concat(SET_KEYS.stream(), BAND_KEYS.stream()).toList());
        List<Band> bands = new ArrayList<>();
        List<@Nullable Object> shape = new ArrayList<>();
        for (YamlNode band : node.has("bands") ? node.require("bands").items() : List.of(node.select(BAND_KEYS))) {
            String kind = kind(band);
            if (kind.equals("set")) {
                CorrelationSet nested = named(band.only("set").require("set"));
                bands.addAll(nested.bands());
                shape.add(nested.fingerprint());
            } else {
                bands.add(band(kind, band));
                shape.add(band.data());
            }
        }
        if (bands.isEmpty() || bands.size() > MOST_BANDS) {
            throw node.key().error("wrong-value", "a correlation set has 1 to " + MOST_BANDS + " bands");
        }
        if (bands.stream().allMatch(band -> band.role() == Key.Role.LINK)) {
            if (bands.size() > 1) {
                throw node.key()
                        .error("wrong-value", "a set of links alone groups by one key", "list its parts in one link");
            }
            bands.set(0, bands.get(0).grouping());
        }
        Set<EntityDefinition> linked = new HashSet<>();
        if (!bands.stream().flatMap(band -> band.entities().keySet().stream()).allMatch(linked::add)) {
            throw node.key().error("wrong-value", "an entity may stand in one band of a set", "list its key there");
        }
        return new CorrelationSet(node, bands, endings(node.get("until")), Saved.fingerprint(shape));
    }

    /** Either types, or a condition for each type. */
    private Map<EventType, Expression> endings(YamlNode until) {
        Map<EventType, Expression> endings = new LinkedHashMap<>();
        for (YamlNode ending : until.isMapping() ? until.entries().values() : until.items()) {
            EventType type = (until.isMapping() ? ending.key() : ending).among("event type", vocabulary.events());
            YamlNode test = until.isMapping() ? ending : Yaml.of(true, "until");
            endings.put(
                    type,
                    Expression.condition(test, Scope.of(vocabulary, Map.of()).on(type)));
        }
        return endings;
    }

    private static String kind(YamlNode band) {
        List<String> kinds = KINDS.stream().filter(band.only(BAND_KEYS)::has).toList();
        if (kinds.size() != 1) {
            throw band.error("missing-key", "a band has one of same, alike, refers, link and set");
        }
        return kinds.get(0);
    }

    private Band band(String kind, YamlNode node) {
        boolean refers = kind.equals("refers");
        boolean alike = kind.equals("alike");
        node.only(refers ? List.of(kind, "to") : List.of(kind, alike ? "query" : kind));
        Map<EventType, List<Expression>> members = new LinkedHashMap<>();
        Map<EntityDefinition, List<String>> linked = new LinkedHashMap<>();
        List<ValueType> first = refers ? List.of(Basic.STRING) : null;
        for (YamlNode member : node.require(kind).entries().values()) {
            EntityDefinition entity = refers ? null : entities.get(member.key().text());
            List<ValueType> types = entity == null ? addEvents(member, members) : addEntity(member, entity, linked);
            if (types.isEmpty() || (alike && types.size() > 1)) {
                throw member.error("wrong-value", "name one attribute here");
            }
            first = first == null ? types : first;
            requireComparable(first, types, member);
        }
        List<EventType> targets = (refers ? node.require("to").items() : List.<YamlNode>of())
                .stream()
                        .map(type -> type.<EventType>among("event type", vocabulary.events()))
                        .toList();
        Key.Role role = kind.equals("link") ? Key.Role.LINK : Key.Role.SHARED;
        Synonyms synonyms = alike ? new Synonyms(knowledge, node.require("query")) : null;
        return new Band(refers ? Key.Role.REFERENCE : role, members, linked, targets, synonyms);
    }

    private List<ValueType> addEvents(YamlNode member, Map<EventType, List<Expression>> members) {
        EventType type = member.key().among("event type", vocabulary.events());
        Scope scope = Scope.of(vocabulary, Map.of()).on(type);
        List<Expression> parts = member.items().stream()
                .map(part -> Expression.code(part, scope, Basic.ANY))
                .toList();
        members.put(type, parts);
        return parts.stream()
                .map(part -> parts.size() == 1 && part.type() instanceof ValueType.ListOf list
                        ? list.element()
                        : part.type())
                .toList();
    }

    private static List<ValueType> addEntity(
            YamlNode member, EntityDefinition entity, Map<EntityDefinition, List<String>> linked) {
        linked.put(entity, member.items().stream().map(YamlNode::text).toList());
        return member.items().stream()
                .map(property -> property.<ValueType>among("key property", entity.key()))
                .toList();
    }

    private static void requireComparable(List<ValueType> first, List<ValueType> types, YamlNode member) {
        if (first.size() != types.size()
                || IntStream.range(0, first.size()).anyMatch(i -> first.get(i).common(types.get(i)) == null)) {
            throw member.error("wrong-type", "this key is " + types + " and can never equal one that is " + first);
        }
    }
}
