package org.fovea.knowledge.internal.remote;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.apache.commons.codec.digest.MurmurHash2;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;

/** Blank nodes that triples connect, and all the triples in which they stand. */
record BlankGroup(List<Node> blanks, List<Triple> triples) {
    /** Nodes that are still alike after this keep the server's order. At worst, the same data then counts as changed. */
    private static final int MOST_ROUNDS = 32;

    static List<BlankGroup> in(List<Triple> triples) {
        Map<Node, List<Triple>> uses = new LinkedHashMap<>();
        for (Triple triple : triples) {
            blanksOf(triple)
                    .forEach(blank -> uses.computeIfAbsent(blank, first -> new ArrayList<>(2))
                            .add(triple));
        }
        List<BlankGroup> groups = new ArrayList<>();
        Set<Node> seen = new HashSet<>();
        for (Node start : uses.keySet()) {
            if (seen.add(start)) {
                List<Node> blanks = new ArrayList<>(List.of(start));
                Set<Triple> own = new LinkedHashSet<>();
                for (int i = 0; i < blanks.size(); i++) {
                    for (Triple triple : uses.getOrDefault(blanks.get(i), List.of())) {
                        own.add(triple);
                        blanksOf(triple).stream().filter(seen::add).forEach(blanks::add);
                    }
                }
                groups.add(new BlankGroup(blanks, List.copyOf(own)));
            }
        }
        return groups;
    }

    static List<Node> blanksOf(Triple triple) {
        List<Node> blanks = new ArrayList<>();
        for (Node term : List.of(triple.getSubject(), triple.getObject())) {
            if (term.isTripleTerm()) {
                blanks.addAll(blanksOf(term.getTriple()));
            } else if (term.isBlank()) {
                blanks.add(term);
            }
        }
        return blanks;
    }

    /**
     * Numbers the nodes by what is said of them. Each round colours a node by its triples and its neighbours' colours.
     * When that tells no more nodes apart, one of those that are alike is singled out.
     *
     * @param writer spells a triple, given the labels of its blank nodes
     */
    Map<Node, Integer> ranks(BiFunction<Triple, Function<Node, String>, String> writer) {
        Map<Node, Long> colours = new HashMap<>();
        blanks.forEach(blank -> colours.put(blank, 0L));
        Comparator<Node> byColour = Comparator.comparing(colours::get);
        int distinct = 1;
        for (int round = 0; round < MOST_ROUNDS && distinct < blanks.size(); round++) {
            int before = distinct;
            colours.putAll(recolour(colours, writer));
            distinct = new HashSet<>(colours.values()).size();
            if (distinct == before) {
                singleOut(blanks.stream().sorted(byColour).toList(), colours);
                distinct++;
            }
        }
        Map<Node, Integer> ranks = new HashMap<>();
        blanks.stream().sorted(byColour).forEachOrdered(blank -> ranks.put(blank, ranks.size()));
        return ranks;
    }

    private Map<Node, Long> recolour(
            Map<Node, Long> colours, BiFunction<Triple, Function<Node, String>, String> writer) {
        Map<Node, Long> next = new HashMap<>();
        for (Triple triple : triples) {
            for (Node blank : blanksOf(triple)) {
                String seen = writer.apply(triple, other -> (other.equals(blank) ? "=" : "_") + colours.get(other));
                next.merge(blank, MurmurHash2.hash64(seen), Long::sum);
            }
        }
        return next;
    }

    private static void singleOut(List<Node> sorted, Map<Node, Long> colours) {
        for (int i = 1; i < sorted.size(); i++) {
            if (colours.getOrDefault(sorted.get(i), 0L).equals(colours.get(sorted.get(i - 1)))) {
                colours.merge(sorted.get(i), 1L, Long::sum);
                return;
            }
        }
    }
}
