package org.fovea.knowledge.internal.query;

import java.util.List;
import java.util.stream.Stream;
import org.apache.jena.query.Query;

/** A checked query. Never changed once it is made; equal only to itself. */
final class CompiledQuery {
    private final Query query;
    private final List<String> placeholders;
    private final List<String> variables;
    private final long skipped;
    private final long kept;

    CompiledQuery(Query query, List<String> placeholders, List<String> variables) {
        this.query = query;
        this.placeholders = placeholders;
        this.variables = variables;
        // Without ORDER BY, SPARQL leaves open which rows a LIMIT keeps. We keep the first in natural order.
        boolean unordered = !query.hasOrderBy();
        this.skipped = unordered && query.hasOffset() ? query.getOffset() : 0;
        this.kept = unordered && query.hasLimit() ? query.getLimit() : Long.MAX_VALUE;
        if (unordered) {
            query.setOffset(Query.NOLIMIT);
            query.setLimit(Query.NOLIMIT);
        }
    }

    Query query() {
        return query;
    }

    List<String> placeholders() {
        return placeholders;
    }

    List<String> variables() {
        return variables;
    }

    boolean isOrdered() {
        return query.hasOrderBy();
    }

    /** Applies the OFFSET and LIMIT that were taken out of a query without ORDER BY. */
    Stream<Object> slice(Stream<Object> sorted) {
        return sorted.skip(skipped).limit(kept);
    }
}
