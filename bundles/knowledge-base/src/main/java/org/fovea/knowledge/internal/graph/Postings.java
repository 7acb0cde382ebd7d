package org.fovea.knowledge.internal.graph;

/** One column of the triple table, with the triples in which each term stands there. */
final class Postings {
    private final int[] column;
    private final int[] starts;
    private final int[] triples;

    Postings(int[] column, int termCount) {
        this.column = column;
        starts = new int[termCount + 1];
        triples = new int[column.length];
        for (int term : column) {
            starts[term]++;
        }
        for (int term = 1; term <= termCount; term++) {
            starts[term] += starts[term - 1];
        }
        for (int triple = column.length - 1; triple >= 0; triple--) {
            triples[--starts[column[triple]]] = triple;
        }
    }

    int size() {
        return column.length;
    }

    int termOf(int triple) {
        return column[triple];
    }

    int count(int term) {
        return starts[term + 1] - starts[term];
    }

    int triple(int term, int index) {
        return triples[starts[term] + index];
    }
}
