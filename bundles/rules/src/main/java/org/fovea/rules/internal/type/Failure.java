package org.fovea.rules.internal.type;

import java.util.Objects;
import org.fovea.api.source.Interruption;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.source.TemplateException;
import org.jspecify.annotations.Nullable;

/** A value does not fit, or an expression cannot be evaluated. It is about data, so it has no stack trace. */
public final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient @Nullable SourcePosition position;
    private final String problem;

    public Failure(String problem) {
        this(problem, null);
    }

    public Failure(String problem, @Nullable SourcePosition position) {
        super(problem, null, false, false);
        this.problem = problem;
        this.position = position;
    }

    /** For whatever a function or a provider threw. */
    public static Failure of(RuntimeException thrown) {
        Interruption.passOn(thrown);
        if (thrown instanceof Failure failure) {
            return failure;
        }
        if (thrown instanceof TemplateException known) {
            return new Failure(known.problem());
        }
        return new Failure(Objects.requireNonNullElse(
                thrown.getMessage(), thrown.getClass().getSimpleName()));
    }

    public String problem() {
        return problem;
    }

    public @Nullable SourcePosition position() {
        return position;
    }
}
