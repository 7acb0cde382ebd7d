package org.fovea.streams.internal.read;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.fovea.api.events.Event;
import org.fovea.api.events.ReadOptions;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.source.Spelling;
import org.fovea.streams.internal.text.Header;
import org.fovea.streams.internal.text.Row;
import org.jspecify.annotations.Nullable;

/** Finds the streams that files name. An exact name wins; failing that, case and Unicode form do not matter. */
final class StreamNames {
    private static final List<String> COMMON_SEPARATORS = List.of("_", "/", ":", ".", "-", "|", ">", " ");
    private static final int LISTED = 8;

    private final StreamCatalog catalog;
    private final Findings findings;
    private final WantedTypes wanted;
    private final List<String> separators;
    private final @Nullable String usualMeasurement;
    private @Nullable Map<String, Set<String>> nodesByFoldedName;

    StreamNames(StreamCatalog catalog, ReadOptions options, Findings findings) {
        this.catalog = catalog;
        this.findings = findings;
        this.wanted = new WantedTypes(options.demand());
        String separator = options.columns().nodeSeparator();
        this.separators = separator == null ? COMMON_SEPARATORS : List.of(separator);
        String given = options.measurement();
        Set<String> all = catalog.measurements();
        if (given == null) {
            this.usualMeasurement =
                    all.size() == 1 ? all.iterator().next() : all.isEmpty() ? wanted.usualMeasurement() : null;
        } else {
            this.usualMeasurement = require(given, "--measurement");
        }
        new TreeSet<>(options.textMeasurements())
                .forEach(kind -> findings.of(require(kind, "--text")).declaredText = true);
    }

    int size() {
        return catalog.size();
    }

    boolean isNode(String name) {
        return !catalog.resolve(name).isEmpty();
    }

    WantedTypes wanted() {
        return wanted;
    }

    /** The stream of an event that bears its own names, or {@link StreamCatalog#NONE}. */
    int streamOf(Event event) {
        String node = event.node();
        if (node == null || catalog.size() == 0) {
            return StreamCatalog.NONE;
        }
        String kind = Optional.ofNullable(declared(event.type())).orElse(declared(lastSegment(event.type())));
        if (kind == null) {
            return StreamCatalog.NONE;
        }
        List<String> nodes = nodes(node);
        if (nodes.isEmpty() && (node.contains("://") || node.startsWith("urn:"))) {
            nodes = nodes(lastSegment(node));
        }
        return nodes.size() == 1 ? catalog.find(nodes.get(0), kind) : StreamCatalog.NONE;
    }

    private static String lastSegment(String address) {
        return localName("<" + address + ">");
    }

    /** The measurement that a name means, if the knowledge declares it or a program names it. */
    @Nullable
    String measurement(String name) {
        String declared = declared(name);
        return declared == null ? wanted.named(name) : declared;
    }

    private @Nullable String declared(String name) {
        if (catalog.measurements().contains(name)) {
            return name;
        }
        String local = localName(name);
        if (catalog.measurements().contains(local)) {
            return local;
        }
        List<String> keys = List.of(Header.key(name), Header.key(local));
        List<String> similar = catalog.measurements().stream()
                .filter(kind -> keys.contains(Header.key(kind)))
                .toList();
        return similar.size() == 1 ? similar.get(0) : null;
    }

    /**
     * Throws a BadRow, at the given cell, if the name could mean several streams.
     *
     * @param parts the cells that make up the node's name
     * @param measurement null if the file does not say
     */
    Target find(List<String> parts, @Nullable String measurement, Row row, int cell) {
        String name = String.join(separators.get(0), parts);
        List<String> nodes = parts.size() == 1
                ? nodes(name)
                : separators.stream()
                        .flatMap(separator -> nodes(String.join(separator, parts)).stream())
                        .distinct()
                        .toList();
        if (nodes.size() > 1) {
            throw row.bad(
                    cell,
                    "ambiguous-node",
                    Row.quote(name) + " could mean " + list(nodes, " or "),
                    parts.size() == 1 ? "write the name with its prefix" : "name the joint with --node-separator");
        }
        String kind = measurement == null ? usualMeasurement : measurement(measurement);
        if (measurement == null && kind == null && !nodes.isEmpty()) {
            List<Integer> aliased = catalog.aliased(name);
            kind = aliased.size() == 1 ? catalog.measurement(aliased.get(0)) : onlyMeasurement(nodes.get(0), row, cell);
        }
        int stream = nodes.isEmpty() || kind == null ? StreamCatalog.NONE : catalog.find(nodes.get(0), kind);
        if (kind == null) {
            return new Target(
                    stream,
                    name,
                    new Findings.Kind(Objects.requireNonNullElse(measurement, "")),
                    measurement != null && wanted.takesAll());
        }
        return new Target(stream, name, findings.of(kind), stream != StreamCatalog.NONE || wanted.takes(kind));
    }

    /** Says what is wrong with an undeclared stream, and which names come close. */
    Diagnostic explain(Target target, SourcePosition position) {
        String problem = "no reading belongs to a stream that the knowledge declares; the first is for "
                + Row.quote(target.name());
        Diagnostic error = Diagnostic.error(position, "no-matching-streams", problem);
        if (catalog.size() == 0 && !wanted.isEmpty()) {
            return Diagnostic.error(
                            position,
                            "no-matching-streams",
                            "no program reads any of these events; the first is for " + Row.quote(target.name()))
                    .suggest("they read " + list(wanted.names(), " and ")
                            + "; name the type in a column type or measurement, or with --measurement");
        }
        if (catalog.size() == 0) {
            return error.suggest("the knowledge declares no streams; list them in a table's column measurements,"
                    + " or in RDF with fsp:providesMeasurement");
        }
        List<String> nodes = nodes(target.node());
        if (!nodes.isEmpty()) {
            return error.suggest(nodes.get(0) + " provides " + list(measurementsOf(nodes.get(0)), " and "));
        }
        Map<String, String> byLocalName = new HashMap<>();
        IntStream.range(0, catalog.size())
                .mapToObj(catalog::node)
                .forEach(node -> byLocalName.putIfAbsent(localName(node), node));
        String local = localName(target.node());
        List<String> nearest =
                Spelling.nearest(local.substring(0, Math.min(local.length(), 60)), byLocalName.keySet(), 3).stream()
                        .map(name -> byLocalName.getOrDefault(name, name))
                        .toList();
        return error.suggest("the nearest nodes are " + list(nearest, " and ")
                + "; if a column holds the nodes' names, name it with --node-column");
    }

    private String onlyMeasurement(String node, Row row, int cell) {
        List<String> kinds = measurementsOf(node);
        if (kinds.size() != 1) {
            throw new InputException(Diagnostic.error(
                            row.position(cell),
                            "missing-measurement",
                            "the file does not say what it measures, and " + node + " provides " + list(kinds, " and "))
                    .suggest("name one with --measurement"));
        }
        return kinds.get(0);
    }

    private List<String> measurementsOf(String node) {
        return catalog.streamsOf(node).stream()
                .map(catalog::measurement)
                .sorted()
                .toList();
    }

    String require(String name, String option) {
        String kind = measurement(name);
        if (kind == null && wanted.takesAll()) {
            return name;
        }
        if (kind == null && catalog.size() == 0 && !wanted.isEmpty()) {
            throw new InputException(Diagnostic.error(
                            SourcePosition.of(option), "unknown-measurement", "no program reads " + Row.quote(name))
                    .suggest("they read " + list(wanted.names(), " and ")));
        }
        if (kind == null) {
            List<String> nearest = Spelling.nearest(name, catalog.measurements(), LISTED);
            throw new InputException(Diagnostic.error(
                            SourcePosition.of(option),
                            "unknown-measurement",
                            "the knowledge declares no stream of " + Row.quote(name))
                    .suggest(nearest.isEmpty() ? null : "it has " + list(nearest, " and ")));
        }
        return kind;
    }

    private List<String> nodes(String name) {
        List<String> exact = catalog.resolve(name);
        if (!exact.isEmpty()) {
            return exact;
        }
        Map<String, Set<String>> folded = nodesByFoldedName();
        Set<String> similar = folded.get(fold(name));
        return List.copyOf(similar != null ? similar : folded.getOrDefault(fold(Header.withoutUnit(name)), Set.of()));
    }

    private synchronized Map<String, Set<String>> nodesByFoldedName() {
        if (nodesByFoldedName == null) {
            nodesByFoldedName = new HashMap<>();
            for (int stream = 0; stream < catalog.size(); stream++) {
                String node = catalog.node(stream);
                for (String spelling : List.of(node, localName(node))) {
                    nodesByFoldedName
                            .computeIfAbsent(fold(spelling), unused -> new TreeSet<>())
                            .add(node);
                }
            }
        }
        return nodesByFoldedName;
    }

    private static String fold(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    }

    private static String localName(String name) {
        boolean bracketed = name.length() > 1 && name.startsWith("<") && name.endsWith(">");
        String bare = bracketed ? name.substring(1, name.length() - 1) : name;
        if (!bracketed && !bare.contains("#") && !bare.contains("://")) {
            return bare.substring(bare.indexOf(':') + 1);
        }
        int cut = bare.contains("#") ? bare.lastIndexOf('#') : Math.max(bare.lastIndexOf('/'), bare.lastIndexOf(':'));
        return bare.substring(cut + 1);
    }

    static String list(List<String> names, String conjunction) {
        if (names.size() > LISTED) {
            return String.join(", ", names.subList(0, LISTED)) + conjunction + (names.size() - LISTED) + " more";
        }
        int last = names.size() - 1;
        return last < 1
                ? String.join("", names)
                : String.join(", ", names.subList(0, last)) + conjunction + names.get(last);
    }
}
