package org.fovea.knowledge.internal.graph;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.stream.IntStream;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.graph.impl.GraphBase;
import org.apache.jena.util.iterator.ExtendedIterator;
import org.apache.jena.util.iterator.WrappedIterator;
import org.jspecify.annotations.Nullable;

/**
 * An immutable graph in arrays of term numbers. Unlike Jena's own graphs it finds triples in an order that no hash
 * decides, and it matches numbers by value, so that a template's 2.5 finds a file's 2.50. Any thread.
 */
public final class CompactGraph extends GraphBase {
    public static final int ABSENT = -1;
    /** In a pattern of numbers, it matches every term. */
    public static final int ANY = -2;

    private final List<Node> terms;
    private final Map<Node, Integer> numbers;
    private final Postings subjects;
    private final Postings predicates;
    private final Postings objects;
    private final Lazy<Map<BigDecimal, List<Integer>>> spellingsOfNumbers = new Lazy<>(this::indexNumbers);

    CompactGraph(
            List<Node> terms, Map<Node, Integer> numbers, Postings subjects, Postings predicates, Postings objects) {
        this.terms = terms;
        this.numbers = numbers;
        this.subjects = subjects;
        this.predicates = predicates;
        this.objects = objects;
    }

    public int termCount() {
        return terms.size();
    }

    /** From 0 up to {@link #termCount}, or {@link #ABSENT}. */
    public int numberOf(Node term) {
        return numbers.getOrDefault(term, ABSENT);
    }

    public Node term(int number) {
        return terms.get(number);
    }

    public List<Node> predicates() {
        return IntStream.range(0, terms.size())
                .filter(term -> predicates.count(term) > 0)
                .mapToObj(terms::get)
                .toList();
    }

    /** What follows the namespace in the IRIs that start with it. Looks at every term. */
    public List<String> localNamesIn(String namespace) {
        return terms.stream()
                .filter(term -> term.isURI() && term.getURI().startsWith(namespace))
                .map(term -> term.getURI().substring(namespace.length()))
                .toList();
    }

    /** {@link Node#ANY} matches every term. */
    public Iterable<Triple> match(Node subject, Node predicate, Node object) {
        int s = patternOf(subject);
        int p = patternOf(predicate);
        List<Integer> spellings = spellingsOf(object);
        if (spellings == null) {
            return () -> new Cursor(s, p, patternOf(object));
        }
        return () -> Iter.flatMap(spellings.iterator(), spelling -> new Cursor(s, p, spelling));
    }

    /** The triples that match three numbers of terms. */
    public Cursor cursor(int subject, int predicate, int object) {
        return new Cursor(subject, predicate, object);
    }

    /** The numbers of the terms that have this one's numeric value, or null if it has none. */
    public @Nullable List<Integer> spellingsOf(Node term) {
        BigDecimal number = numericValue(term);
        return number == null ? null : spellingsOfNumbers.get().getOrDefault(number, List.of());
    }

    @Override
    protected ExtendedIterator<Triple> graphBaseFind(Triple pattern) {
        return WrappedIterator.create(match(pattern.getSubject(), pattern.getPredicate(), pattern.getObject())
                .iterator());
    }

    @Override
    protected int graphBaseSize() {
        return subjects.size();
    }

    private int patternOf(Node term) {
        return term.isConcrete() ? numberOf(term) : ANY;
    }

    private Map<BigDecimal, List<Integer>> indexNumbers() {
        Map<BigDecimal, List<Integer>> index = new HashMap<>();
        for (int term = 0; term < terms.size(); term++) {
            BigDecimal number = numericValue(terms.get(term));
            if (number != null) {
                index.computeIfAbsent(number, first -> new ArrayList<>(1)).add(term);
            }
        }
        return index;
    }

    private static @Nullable BigDecimal numericValue(Node term) {
        if (term.isLiteral()
                && term.getLiteral().isWellFormed()
                && term.getLiteralValue() instanceof Number number
                && Double.isFinite(number.doubleValue())) {
            return new BigDecimal(number.toString()).stripTrailingZeros();
        }
        return null;
    }

    /** Walks the shortest list of triples that one of the pattern's terms has. */
    public final class Cursor implements Iterator<Triple> {
        private final int subject;
        private final int predicate;
        private final int object;
        private @Nullable Postings list;
        private int listTerm;
        private int length = subjects.size();
        private int next;
        private int current;

        private Cursor(int subject, int predicate, int object) {
            this.subject = subject;
            this.predicate = predicate;
            this.object = object;
            consider(subjects, subject);
            consider(predicates, predicate);
            consider(objects, object);
        }

        @Override
        public boolean hasNext() {
            while (next < length && !fits(tripleAt(next))) {
                next++;
            }
            return next < length;
        }

        @Override
        public Triple next() {
            if (!advance()) {
                throw new NoSuchElementException();
            }
            return Triple.create(term(subject()), term(predicate()), term(object()));
        }

        /** Moves to the next triple, if there is one. */
        public boolean advance() {
            boolean found = hasNext();
            if (found) {
                current = tripleAt(next++);
            }
            return found;
        }

        public int subject() {
            return subjects.termOf(current);
        }

        public int predicate() {
            return predicates.termOf(current);
        }

        public int object() {
            return objects.termOf(current);
        }

        private void consider(Postings column, int term) {
            if (term == ABSENT) {
                length = 0;
            } else if (term != ANY && column.count(term) < length) {
                list = column;
                listTerm = term;
                length = column.count(term);
            }
        }

        private int tripleAt(int index) {
            return list == null ? index : list.triple(listTerm, index);
        }

        private boolean fits(int triple) {
            return (subject == ANY || subjects.termOf(triple) == subject)
                    && (predicate == ANY || predicates.termOf(triple) == predicate)
                    && (object == ANY || objects.termOf(triple) == object);
        }
    }
}
