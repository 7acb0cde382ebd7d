package org.fovea.knowledge.internal.load;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.jena.datatypes.xsd.XSDDatatype;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.sparql.expr.NodeValue;
import org.fovea.knowledge.internal.graph.Iris;
import org.fovea.knowledge.internal.graph.Prefixes;
import org.fovea.knowledge.internal.graph.Vocabulary;

/** Gives the words in a table their terms: those of the default vocabularies where they fit, else new ones. */
final class TableTerms {
    static final Node ID = term(Vocabulary.MODEL, "id");
    static final Node X = term(Vocabulary.MODEL, "x");
    static final Node Y = term(Vocabulary.MODEL, "y");
    static final Node LINKED_TO = term(Vocabulary.MODEL, "linkedTo");
    static final Node HAS_LOCATION = term(Vocabulary.SMARTGRID, "hasLocation");
    static final Node HAS_LAT = term(Vocabulary.SMARTGRID, "hasLat");
    static final Node HAS_LON = term(Vocabulary.SMARTGRID, "hasLon");
    static final Node ROUTER = term(Vocabulary.TELCO, "router");
    static final Node INTERFACE = term(Vocabulary.TELCO, "interface");
    static final Node LINK = term(Vocabulary.TELCO, "link");
    static final Node HAS_INTERFACE = term(Vocabulary.TELCO, "hasInterface");
    static final Node HAS_LINK = term(Vocabulary.TELCO, "hasLink");
    static final Node HAS_INGRESS = term(Vocabulary.TELCO, "hasIngress");
    static final Node HAS_EGRESS = term(Vocabulary.TELCO, "hasEgress");
    static final Node TRAFFIC_IN = term(Vocabulary.TELCO, "trafficIn");
    static final Node PACKAGE_SIZE_AVG_IN = term(Vocabulary.TELCO, "packageSizeAvgIn");
    /** What routers report of a port that they name: its counters and its states. */
    static final List<Node> PORT_TELEMETRY = Stream.of(
                    "packets_sent", "packets_received", "bytes_sent", "bytes_received", "interface", "bfd")
            .map(name -> term(Vocabulary.TELCO, name))
            .toList();

    private static final Node EDGE_ROUTER = term(Vocabulary.TELCO, "edgeRouter");
    private static final Node MONITORED_ROUTER = term(Vocabulary.TELCO, "dosMonitoredRouter");
    private static final Map<String, Node> KNOWN = Map.ofEntries(
            Map.entry("device", term(Vocabulary.SMARTGRID, "device")),
            Map.entry("pvpowerproduced", term(Vocabulary.SMARTGRID, "PVPowerProduced")),
            Map.entry("router", ROUTER),
            Map.entry("edge", EDGE_ROUTER),
            Map.entry("edgerouter", EDGE_ROUTER),
            Map.entry("monitored", MONITORED_ROUTER),
            Map.entry("monitoredrouter", MONITORED_ROUTER),
            Map.entry("dosmonitoredrouter", MONITORED_ROUTER),
            Map.entry("sensorgroup", term(Vocabulary.FIRE, "SensorGroup")),
            Map.entry("interface", INTERFACE),
            Map.entry("link", LINK),
            Map.entry("packetssent", term(Vocabulary.TELCO, "packets_sent")),
            Map.entry("packetsreceived", term(Vocabulary.TELCO, "packets_received")),
            Map.entry("bytessent", term(Vocabulary.TELCO, "bytes_sent")),
            Map.entry("bytesreceived", term(Vocabulary.TELCO, "bytes_received")),
            Map.entry("bfd", term(Vocabulary.TELCO, "bfd")),
            Map.entry("trafficin", TRAFFIC_IN),
            Map.entry("packagesizeavgin", PACKAGE_SIZE_AVG_IN));
    private static final Pattern SEPARATOR = Pattern.compile("[,;|\\n]");
    private static final Pattern UNIT = Pattern.compile("\\([^()]*+\\)|\\[[^\\[\\]]*+]");
    private static final Pattern WEB_IRI = Pattern.compile("(https?://|urn:)[^\\s<>]+");
    /** Such as 007: the zeros would be lost in a number. */
    private static final Pattern CODE = Pattern.compile("0\\d+");

    private final Prefixes prefixes;
    private final Map<String, List<Node>> types = new HashMap<>();
    private final Map<String, List<Node>> measurements = new HashMap<>();
    private final Map<String, List<Node>> properties = new HashMap<>();

    TableTerms(Prefixes prefixes) {
        this.prefixes = prefixes;
    }

    /** An id may also be a prefixed name or an IRI, so that a table can add to what an RDF file says. */
    Node node(String id) {
        return named(id, Vocabulary.NODE);
    }

    /** A type may have several words, as "heat pump" does. It counts in lower case too, as rows differ in that. */
    List<Node> types(String cell) {
        return types.computeIfAbsent(
                cell,
                text -> list(text, false).stream()
                        .flatMap(type -> Stream.of(type, inLowerCase(type)))
                        .distinct()
                        .toList());
    }

    /** A unit in brackets is no part of the name, as in the header of an event file. */
    List<Node> measurements(String cell) {
        return measurements.computeIfAbsent(
                cell, text -> list(UNIT.matcher(text).replaceAll(" "), true));
    }

    /** As the header is written and in lower case, so that a query need not know how the file spells it. */
    List<Node> properties(String header) {
        return properties.computeIfAbsent(
                header,
                text -> Stream.of(text, text.toLowerCase(Locale.ROOT))
                        .distinct()
                        .map(this::word)
                        .distinct()
                        .toList());
    }

    static Node literal(Row row, int column) {
        String text = row.cell(column);
        BigDecimal number = CODE.matcher(text).matches() ? null : row.number(column);
        if (number != null) {
            return literal(number);
        }
        return text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")
                ? NodeValue.makeBoolean(Boolean.parseBoolean(text)).asNode()
                : NodeFactory.createLiteralString(text);
    }

    static Node literal(BigDecimal number) {
        return NodeFactory.createLiteralDT(
                number.toPlainString(), number.scale() > 0 ? XSDDatatype.XSDdecimal : XSDDatatype.XSDinteger);
    }

    private List<Node> list(String cell, boolean blanksSeparate) {
        List<Node> terms = new ArrayList<>();
        SEPARATOR
                .splitAsStream(cell)
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .forEach(item -> {
                    List<String> words = Arrays.asList(item.split("\\s+"));
                    boolean several = !isKnown(item)
                            && (blanksSeparate || words.stream().allMatch(word -> isKnown(word) || word.contains(":")));
                    (several ? words : List.of(item))
                            .forEach(word -> terms.add(KNOWN.getOrDefault(Role.simplify(word), word(word))));
                });
        return terms;
    }

    private static Node inLowerCase(Node type) {
        if (!type.getURI().startsWith(Vocabulary.TABLE)) {
            return type;
        }
        String word = Iris.decode(type.getURI().substring(Vocabulary.TABLE.length()));
        return term(Vocabulary.TABLE, Iris.encode(word.toLowerCase(Locale.ROOT)));
    }

    private static boolean isKnown(String word) {
        return KNOWN.containsKey(Role.simplify(word));
    }

    /** Spelt so that SPARQL can write it after {@code table:}. */
    private Node word(String text) {
        boolean hasIri = prefixes.expand(text) != null || WEB_IRI.matcher(text).matches();
        String plain = text.replaceAll("[^\\p{L}\\p{N}_.-]+", "_").replaceAll("^[_.-]+|[_.-]+$", "");
        return named(hasIri ? text : plain, Vocabulary.TABLE);
    }

    private Node named(String text, String namespace) {
        String iri = WEB_IRI.matcher(text).matches() ? text : text.contains(":") ? prefixes.expand(text) : null;
        return iri != null ? NodeFactory.createURI(iri) : term(namespace, Iris.encode(text));
    }

    private static Node term(String namespace, String localName) {
        return NodeFactory.createURI(namespace + localName);
    }
}
