package org.fovea.rules.internal.expression;

import java.util.Collection;
import org.fovea.api.source.Spelling;
import org.jspecify.annotations.Nullable;

/** What is wrong with a part of an expression, before it is given its place. */
final class Mistake extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String code;
    private final String problem;
    private final @Nullable String hint;

    Mistake(String code, String problem, @Nullable String hint) {
        super(problem, null, false, false);
        this.code = code;
        this.problem = problem;
        this.hint = hint;
    }

    static Mistake ofType(String problem) {
        return new Mistake("wrong-type", problem, null);
    }

    static Mistake unknown(String what, String name, Collection<String> known) {
        return new Mistake("unknown-name", "there is no " + what + " " + name, Spelling.didYouMean(name, known));
    }

    String code() {
        return code;
    }

    String problem() {
        return problem;
    }

    @Nullable
    String hint() {
        return hint;
    }
}
