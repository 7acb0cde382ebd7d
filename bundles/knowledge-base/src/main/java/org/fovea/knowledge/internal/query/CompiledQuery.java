package org.fovea.knowledge.internal.query;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.apache.jena.query.Query;
import org.apache.jena.sparql.expr.E_LogicalAnd;
import org.apache.jena.sparql.expr.Expr;
import org.fovea.knowledge.internal.query.Token.Kind;

/** A checked query. Never changed once it is made; equal only to itself. */
final class CompiledQuery {
    /** Jena compiles a regular expression while it plans. */
    private static final Pattern REGULAR_EXPRESSION = Pattern.compile("(?i)regex|replace|matches");
    /** A stand-in would be out of reach inside a triple term. */
    private static final Pattern TRIPLE_TERM = Pattern.compile("<<|~|\\{\\|");

    private final Query query;
    private final List<String> placeholders;
    private final List<String> variables;
    private final long skipped;
    private final long kept;
    private final boolean hasRegularExpression;
    private final boolean hasTripleTerm;

    CompiledQuery(Query query, QueryText text) {
        this.query = query;
        this.placeholders = text.names(Kind.PLACEHOLDER);
        this.variables = text.names(Kind.VARIABLE);
        this.hasRegularExpression =
                REGULAR_EXPRESSION.matcher(text.source().text()).find();
        this.hasTripleTerm = TRIPLE_TERM.matcher(text.source().text()).find();
        joinConditions(query.getHavingExprs());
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

    /** Whether a plan must be made with this very value. A needless yes costs only time. */
    boolean isShapedBy(Node value) {
        return hasTripleTerm || (hasRegularExpression && value.isLiteral());
    }

    boolean isOrdered() {
        return query.hasOrderBy();
    }

    /** Applies the OFFSET and LIMIT that were taken out of a query without ORDER BY. */
    <T> Stream<T> slice(Stream<T> sorted) {
        return sorted.skip(skipped).limit(kept);
    }

    /** When it fills in values, Jena 5.6 overwrites every HAVING condition with the first. */
    private static void joinConditions(List<Expr> conditions) {
        conditions.stream().reduce(E_LogicalAnd::new).ifPresent(all -> {
            conditions.clear();
            conditions.add(all);
        });
    }
}
