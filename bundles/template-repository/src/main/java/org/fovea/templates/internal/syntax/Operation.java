package org.fovea.templates.internal.syntax;

import java.util.List;
import org.fovea.api.source.Snippet;
import org.jspecify.annotations.Nullable;

/** A statement of a builder. */
public sealed interface Operation {
    /** {@code $$target from sparql "..."}. */
    record Lookup(Value.Variable target, Value.Query query) implements Operation {}

    /** Union ({@code +}), intersection ({@code &&}) or difference ({@code -}). */
    record SetOperation(Value.Variable target, Value.Variable left, String operator, Value.Variable right)
            implements Operation {}

    /**
     * A loop over members, or over groups of them.
     *
     * @param grouping the query for the groups of the member named {@link #MEMBER}
     */
    record ForEach(
            Value.Variable source,
            Value.Variable element,
            @Nullable Snippet grouping,
            List<Operation> body) implements Operation {
        public static final String MEMBER = "foveaMember";
    }

    /** {@code if}, any {@code else if}, and {@code else}. */
    record Conditional(List<Branch> branches, List<Operation> otherwise) implements Operation {}

    /** A condition and what it guards. */
    record Branch(Value condition, List<Operation> body) {}

    /**
     * A rule template.
     *
     * @param publishes where its {@code publishes} clause stands
     * @param manipulates where {@code manipulates context} stands, if it does
     */
    record Rule(
            Snippet at,
            RuleText text,
            Snippet publishes,
            boolean indications,
            @Nullable Output output,
            @Nullable Snippet manipulates)
            implements Operation {}

    /** The interim stream that a rule publishes. */
    record Output(Value.@Nullable Variable owner, Snippet name) {}
}
