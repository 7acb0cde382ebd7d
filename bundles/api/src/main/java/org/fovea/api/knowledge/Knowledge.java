package org.fovea.api.knowledge;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.Snippet;
import org.jspecify.annotations.Nullable;

/**
 * One immutable version of the background knowledge, seen through one set of prefixes. Any thread.
 *
 * <p>A node is a string: prefixed by the longest matching namespace, or {@code <iri>}. A query is a graph pattern or
 * a whole SELECT, and its answer is the values of {@code ?VALUE}. Each text is parsed once.
 */
public interface Knowledge {
    /**
     * The same triples and stream numbers, with these {@code PREFIX} declarations taking precedence. Throws an
     * InputException if they are malformed.
     */
    Knowledge withPrefixes(Snippet declarations);

    /** What is wrong with a query, without running it: syntax, unknown prefixes, an update, SERVICE, no ?VALUE. */
    List<Diagnostic> check(Snippet query);

    /**
     * Runs a query. A binding {@code x} fills both {@code $${{x}}} and {@code ?x}, as a term and never as text. A
     * collection stands for the union of the answers for each member. Throws a TemplateException on any fault.
     *
     * @param placeholders gives the value of a {@code $${{name}}} that the bindings lack, by its name without {@code $$}
     * @return an immutable list of distinct nodes, strings, Longs, Doubles and Booleans: in the query's ORDER BY if it
     *     has one, else in natural order
     */
    List<Object> select(String query, Map<String, ?> bindings, Function<String, @Nullable Object> placeholders);

    /**
     * Runs a person's query: any SELECT, or a pattern for all its variables. Throws an InputException on any fault.
     *
     * @param limit the most rows to give
     */
    Table table(String query, int limit);

    StreamCatalog streams();

    /** What it was read from. Files are read again, and an InputException is thrown if one has changed. */
    KnowledgeSources sources();

    /** Where a node is, or null if the knowledge does not say. Costs O(1). */
    default @Nullable Position position(String node) {
        return null;
    }

    /** False for {@link KnowledgeBase#unknown}. */
    boolean isKnown();

    /**
     * The IRI of a node, given prefixed or as {@code <iri>}; null if it is neither. A blank node's name, such as
     * {@code _:b1}, stands in for the IRI that it lacks, so every node of the catalog has one.
     */
    @Nullable
    String iri(String node);

    /** The name of an IRI: prefixed, or {@code <iri>}. The inverse of {@link #iri}. */
    String node(String iri);

    /** An answer's rows. Its cells are as {@link #select} gives them, or null where a variable has no value. */
    record Table(List<String> columns, List<List<@Nullable Object>> rows) {}
}
