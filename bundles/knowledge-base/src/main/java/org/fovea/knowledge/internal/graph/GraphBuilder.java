package org.fovea.knowledge.internal.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;

/** Collects triples for a {@link CompactGraph}. One thread; not to be used after {@link #build}. */
public final class GraphBuilder {
    private final Map<Node, Integer> numbers = new HashMap<>();
    private final List<Node> terms = new ArrayList<>();
    private final IntStream.Builder subjects = IntStream.builder();
    private final IntStream.Builder predicates = IntStream.builder();
    private final IntStream.Builder objects = IntStream.builder();
    private int blankNodes;

    /** Blank nodes are labelled in order of appearance, so that their names are the same in every run. */
    public Node newBlankNode() {
        return NodeFactory.createBlankNode("b" + ++blankNodes);
    }

    public void add(Node subject, Node predicate, Node object) {
        subjects.add(number(subject));
        predicates.add(number(predicate));
        objects.add(number(object));
    }

    public CompactGraph build() {
        int[] allPredicates = predicates.build().toArray();
        int[] allObjects = objects.build().toArray();
        Postings bySubject = new Postings(subjects.build().toArray(), terms.size());
        int[][] distinct = new int[3][allObjects.length];
        int count = 0;
        for (int subject = 0; subject < terms.size(); subject++) {
            long[] pairs = new long[bySubject.count(subject)];
            for (int i = 0; i < pairs.length; i++) {
                int triple = bySubject.triple(subject, i);
                pairs[i] = ((long) allPredicates[triple] << Integer.SIZE) | allObjects[triple];
            }
            Arrays.sort(pairs);
            for (int i = 0; i < pairs.length; i++) {
                if (i == 0 || pairs[i] != pairs[i - 1]) {
                    distinct[0][count] = subject;
                    distinct[1][count] = (int) (pairs[i] >>> Integer.SIZE);
                    distinct[2][count++] = (int) pairs[i];
                }
            }
        }
        return new CompactGraph(
                List.copyOf(terms),
                numbers,
                new Postings(Arrays.copyOf(distinct[0], count), terms.size()),
                new Postings(Arrays.copyOf(distinct[1], count), terms.size()),
                new Postings(Arrays.copyOf(distinct[2], count), terms.size()));
    }

    private int number(Node term) {
        Integer known = numbers.get(term);
        if (known != null) {
            return known;
        }
        numbers.put(term, terms.size());
        terms.add(term);
        return terms.size() - 1;
    }
}
