package org.fovea.report.internal.map;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.knowledge.StreamCatalog;
import org.jspecify.annotations.Nullable;

/** What knowledge says of its resources that bears on a map. Properties count by their local name, as for positions. */
final class Resources {
    private static final String QUERY = "SELECT ?s ?p ?o { ?s ?p ?o FILTER(isIRI(?o) && isIRI(?s)) }";
    private static final String W3C = "http://www.w3.org/";
    private static final List<String> SCHEMAS =
            List.of(W3C + "1999/02/22-rdf-syntax-ns#", W3C + "2000/01/rdf-schema#", W3C + "2002/07/owl#");
    private static final Set<String> PORTS = Set.of("interface", "port", "ingress", "egress");

    private enum Meaning {
        TYPE,
        PORT,
        CABLE,
        RELATION,
        NONE
    }

    final Map<String, Entity> byName = new LinkedHashMap<>();
    final Map<String, Entity> aliases = new LinkedHashMap<>();

    /** From the subject to the object. */
    final List<Link> relations = new ArrayList<>();

    /** The first one names the nodes. A run without knowledge has none. */
    private final List<Knowledge> views;

    private final Map<String, String> localNames = new HashMap<>();

    Resources(List<Knowledge> views) {
        this.views = views;
        views.stream().distinct().forEach(this::read);
    }

    private void read(Knowledge view) {
        StreamCatalog streams = view.streams();
        for (int stream = 0; stream < streams.size(); stream++) {
            entity(view, streams.node(stream)).measured = true;
        }
        Map<String, Meaning> meanings = new HashMap<>();
        for (List<@Nullable Object> row : view.table(QUERY, Integer.MAX_VALUE).rows()) {
            Meaning meaning = meanings.computeIfAbsent(String.valueOf(row.get(1)), name -> meaningOf(iri(view, name)));
            if (meaning != Meaning.NONE) {
                relate(view, entity(view, String.valueOf(row.get(0))), meaning, String.valueOf(row.get(2)));
            }
        }
    }

    private void relate(Knowledge view, Entity subject, Meaning meaning, String objectName) {
        if (meaning == Meaning.TYPE) {
            String type = localNames.computeIfAbsent(objectName, name -> localName(iri(view, name)));
            if (subject.types.stream().noneMatch(type::equalsIgnoreCase)) {
                subject.types.add(type);
            }
            return;
        }
        Entity object = entity(view, objectName);
        subject.refers = true;
        if (meaning == Meaning.PORT) {
            object.owner = subject;
            subject.ownsPorts = true;
        } else if (meaning == Meaning.CABLE && (subject.cable == null || subject.cable.equals(object))) {
            subject.cable = object;
        } else {
            relations.add(new Link(subject, object, null));
        }
    }

    private Entity entity(Knowledge view, String name) {
        Knowledge naming = views.get(0);
        String ownName = view.equals(naming) ? name : naming.node(iri(view, name));
        Entity entity = byName.computeIfAbsent(ownName, Entity::new);
        if (entity.position == null) {
            entity.position = view.position(name);
        }
        if (!ownName.equals(name)) {
            aliases.put(name, entity);
        }
        return entity;
    }

    private static Meaning meaningOf(String property) {
        String word = localName(property).toLowerCase(Locale.ROOT).replaceFirst("^has_?", "");
        if (SCHEMAS.stream().anyMatch(property::startsWith)) {
            return word.equals("type") ? Meaning.TYPE : Meaning.NONE;
        }
        if (word.equals("providesmeasurement")) {
            return Meaning.NONE;
        }
        return PORTS.contains(word) ? Meaning.PORT : word.equals("link") ? Meaning.CABLE : Meaning.RELATION;
    }

    private static String iri(Knowledge view, String name) {
        return Objects.requireNonNullElse(view.iri(name), name);
    }

    private static String localName(String iri) {
        return iri.substring(Math.max(iri.lastIndexOf('#'), Math.max(iri.lastIndexOf('/'), iri.lastIndexOf(':'))) + 1);
    }
}
