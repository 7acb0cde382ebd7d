package org.fovea.knowledge.internal.remote;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.sparql.engine.binding.Binding;
import org.fovea.knowledge.internal.remote.Failure.Kind;

/** One pass over a dataset, a page at a time. The first answer also counts the rows, which shows any that get lost. */
final class Pages {
    private final Endpoint endpoint;
    private final Settings settings;
    private final List<Triple> triples = new ArrayList<>();
    private final Map<Node, Node> terms = new HashMap<>();
    private final Set<String> graphs = new HashSet<>();
    private long total = -1;
    private int requests;
    private boolean keepsLabels = true;

    private Pages(Endpoint endpoint, Settings settings) {
        this.endpoint = endpoint;
        this.settings = settings;
    }

    static Pages read(Endpoint endpoint, Settings settings, int pageSize) {
        Pages pages = new Pages(endpoint, settings);
        pages.take("{ SELECT (COUNT(*) AS ?total) { %s } } UNION { %s }"
                .formatted(pages.pattern(), pages.next(Math.min(pageSize, settings.maxTriples()))));
        pages.checkTotal();
        boolean advanced = true;
        while (advanced && pages.keepsLabels && pages.triples.size() < pages.total) {
            advanced = pages.take(pages.next(pageSize));
        }
        return pages;
    }

    /** In the server's order; twice if in two graphs. */
    List<Triple> triples() {
        return triples;
    }

    boolean isComplete() {
        return triples.size() == total;
    }

    /** A server answers one request from one state of its data. */
    boolean isOneAnswer() {
        return requests == 1;
    }

    /** False if blank nodes of different pages could not be told apart. */
    boolean canBeJoined() {
        return keepsLabels;
    }

    /** An empty answer is more likely a wrong name or a server that lost its data than what the user wants. */
    void requireTriples() {
        for (String graph : settings.graphs()) {
            if (!graphs.contains(graph)) {
                throw new Failure(Kind.EMPTY, "the dataset has no triples in the graph " + graph, null);
            }
        }
        if (triples.isEmpty()) {
            throw new Failure(Kind.EMPTY, "the dataset has no triples", null);
        }
    }

    private String pattern() {
        if (settings.graphs().isEmpty()) {
            return "{ ?s ?p ?o } UNION { GRAPH ?g { ?s ?p ?o } }";
        }
        return settings.graphs().stream()
                .map(graph -> graph.equals(Settings.DEFAULT_GRAPH)
                        ? "{ ?s ?p ?o }"
                        : "{ GRAPH <%1$s> { ?s ?p ?o } BIND(<%1$s> AS ?g) }".formatted(graph))
                .collect(Collectors.joining(" UNION "));
    }

    /** Unsorted, since Jena walks unchanged data in the same order each time, and would sort all of it for each page. */
    private String next(int size) {
        return "SELECT ?g ?s ?p ?o { " + pattern() + " } OFFSET " + triples.size() + " LIMIT " + size;
    }

    /** False if there were no triples. */
    private boolean take(String pattern) {
        Endpoint.Answer answer = endpoint.select("SELECT ?total ?g ?s ?p ?o { " + pattern + " }");
        requests++;
        keepsLabels &= answer.keepsLabels();
        int before = triples.size();
        for (Binding row : answer.rows()) {
            Node count = row.get("total");
            if (count != null && count.isLiteral() && count.getLiteralValue() instanceof Number number) {
                total = number.longValue();
            } else {
                triples.add(Triple.create(term(row, "s"), term(row, "p"), term(row, "o")));
                graphs.add(row.contains("g") ? term(row, "g").toString() : Settings.DEFAULT_GRAPH);
            }
        }
        return triples.size() > before;
    }

    private Node term(Binding row, String variable) {
        Node term = row.get(variable);
        if (term == null) {
            throw Failure.cutShort();
        }
        return terms.computeIfAbsent(term, first -> first);
    }

    private void checkTotal() {
        if (total < 0) {
            throw Failure.cutShort();
        }
        if (total > settings.maxTriples()) {
            throw new Failure(
                    Kind.TOO_LARGE,
                    "the dataset has " + total + " triples, and maxTriples is " + settings.maxTriples(),
                    "choose graphs, or raise maxTriples");
        }
    }
}
