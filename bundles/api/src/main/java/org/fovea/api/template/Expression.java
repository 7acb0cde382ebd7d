package org.fovea.api.template;

import java.util.function.Function;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.source.TemplateException;
import org.jspecify.annotations.Nullable;

/** A variable, a constant, a SPARQL query or an MVEL block. A duration is a number of seconds. */
public interface Expression {
    /** Throws a TemplateException with its place. MVEL reads and writes {@code $$} variables in the context. */
    @Nullable
    Object evaluate(ProcessingContext context);

    SourcePosition position();

    /** Evaluates and converts, so that a value of the wrong kind is also reported here. */
    default <T> T evaluate(ProcessingContext context, Function<@Nullable Object, T> conversion) {
        try {
            return conversion.apply(evaluate(context));
        } catch (TemplateException e) {
            throw TemplateException.at(position(), e);
        }
    }

    default boolean holds(ProcessingContext context) {
        Object value = evaluate(context);
        if (value instanceof Boolean truth) {
            return truth;
        }
        throw new TemplateException(position(), "a condition must be true or false, but this one is " + value);
    }
}
