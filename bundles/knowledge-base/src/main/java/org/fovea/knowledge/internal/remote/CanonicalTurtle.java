package org.fovea.knowledge.internal.remote;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.jena.atlas.io.StringWriterI;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.out.NodeFmtLib;
import org.apache.jena.riot.out.NodeFormatter;
import org.apache.jena.riot.out.NodeFormatterTTL;
import org.apache.jena.riot.system.PrefixMap;
import org.apache.jena.riot.system.PrefixMapFactory;

/** Writes triples as Turtle that depends neither on their order nor on the labels of their blank nodes. */
final class CanonicalTurtle {
    private static final Pattern PREFIX = Pattern.compile("(\\p{L}([\\p{L}\\d_.-]*[\\p{L}\\d_-])?)?");

    private record Labelled(BlankGroup group, Map<Node, Integer> ranks, String sortKey) {}

    private final StringBuilder text = new StringBuilder();
    private final NodeFormatter formatter;
    private final Map<Node, String> spellings = new HashMap<>();

    CanonicalTurtle(Map<String, String> prefixes) {
        PrefixMap abbreviations = PrefixMapFactory.createForOutput();
        Set<String> namespaces = new LinkedHashSet<>();
        new TreeMap<>(prefixes).forEach((prefix, namespace) -> {
            if (PREFIX.matcher(prefix).matches()) {
                text.append("PREFIX " + prefix + ": " + NodeFmtLib.strNT(NodeFactory.createURI(namespace)) + "\n");
                if (namespaces.add(namespace)) {
                    abbreviations.add(prefix, namespace);
                }
            }
        });
        formatter = new NodeFormatterTTL(null, abbreviations);
    }

    /** Once only. */
    byte[] write(List<Triple> triples) {
        Map<Boolean, List<Triple>> byGround = triples.stream()
                .distinct()
                .collect(Collectors.partitioningBy(
                        triple -> BlankGroup.blanksOf(triple).isEmpty()));
        text.append(lines(byGround.getOrDefault(true, List.of()), Node::toString));
        List<Labelled> groups = new ArrayList<>();
        for (BlankGroup group : BlankGroup.in(byGround.getOrDefault(false, List.of()))) {
            Map<Node, Integer> ranks = group.ranks(this::line);
            groups.add(new Labelled(group, ranks, lines(group.triples(), blank -> "_:" + ranks.get(blank))));
        }
        groups.sort(Comparator.comparing(Labelled::sortKey));
        for (int i = 0; i < groups.size(); i++) {
            Labelled labelled = groups.get(i);
            String stem = "_:g" + i + "_";
            text.append(lines(
                    labelled.group().triples(), blank -> stem + labelled.ranks().get(blank)));
        }
        return text.toString().getBytes(StandardCharsets.UTF_8);
    }

    private String lines(List<Triple> triples, Function<Node, String> labels) {
        return triples.stream()
                .map(triple -> line(triple, labels) + " .\n")
                .sorted()
                .collect(Collectors.joining());
    }

    private String line(Triple triple, Function<Node, String> labels) {
        return term(triple.getSubject(), labels) + " " + term(triple.getPredicate(), labels) + " "
                + term(triple.getObject(), labels);
    }

    private String term(Node term, Function<Node, String> labels) {
        if (term.isTripleTerm()) {
            return "<<( " + line(term.getTriple(), labels) + " )>>";
        }
        return term.isBlank() ? labels.apply(term) : spellings.computeIfAbsent(term, this::spell);
    }

    private String spell(Node term) {
        StringWriterI spelling = new StringWriterI();
        formatter.format(spelling, term);
        return spelling.toString();
    }
}
