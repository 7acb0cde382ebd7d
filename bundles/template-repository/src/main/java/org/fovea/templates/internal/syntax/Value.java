package org.fovea.templates.internal.syntax;

import org.fovea.api.source.Snippet;
import org.fovea.templates.internal.text.Code;

/** What stands where a statement needs a value. */
public sealed interface Value {
    Snippet at();

    /** A {@code $$name}. */
    record Variable(Snippet at) implements Value {
        public String name() {
            return at.text();
        }
    }

    /** A number, a duration as its seconds, or a truth value. */
    record Constant(Snippet at, Object value, boolean isDuration) implements Value {}

    /** A string, or a prefix in either spelling. */
    record Text(Snippet at, Snippet content) implements Value {}

    /** {@code from sparql "..."}. */
    record Query(Snippet at, Snippet content) implements Value {}

    /** An MVEL block. */
    record Script(Snippet at, Code code) implements Value {}

    /** Stands in for a value whose fault has been reported. */
    record Faulty(Snippet at) implements Value {}
}
