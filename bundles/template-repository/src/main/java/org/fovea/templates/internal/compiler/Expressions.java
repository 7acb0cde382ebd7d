package org.fovea.templates.internal.compiler;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.fovea.api.source.Snippet;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.source.TemplateException;
import org.fovea.api.template.Expression;
import org.fovea.api.template.ProcessingContext;
import org.fovea.templates.internal.mvel.MvelCompiler;
import org.fovea.templates.internal.syntax.Value;
import org.jspecify.annotations.Nullable;

/** Compiles a template's values, each once. */
final class Expressions {
    private final MvelCompiler mvel;
    private final Map<Value, Expression> compiled = new HashMap<>();

    Expressions(MvelCompiler mvel) {
        this.mvel = mvel;
    }

    Expression of(Value value) {
        return compiled.computeIfAbsent(value, this::compile);
    }

    /** An expression whose errors get its place. */
    static Expression at(Snippet place, Function<ProcessingContext, @Nullable Object> evaluation) {
        return new Placed(place, evaluation);
    }

    private Expression compile(Value value) {
        if (value instanceof Value.Script script) {
            return mvel.compile(script);
        }
        if (value instanceof Value.Variable variable) {
            return at(value.at(), context -> context.get(variable.name()));
        }
        if (value instanceof Value.Query query) {
            return at(value.at(), context -> context.querySet(query.content().text()));
        }
        if (value instanceof Value.Text text) {
            return at(value.at(), context -> text.content().text());
        }
        return at(value.at(), context -> value instanceof Value.Constant constant ? constant.value() : null);
    }

    private record Placed(Snippet place, Function<ProcessingContext, @Nullable Object> evaluation)
            implements Expression {
        @Override
        public @Nullable Object evaluate(ProcessingContext context) {
            try {
                return evaluation.apply(context);
            } catch (TemplateException e) {
                throw TemplateException.at(position(), e);
            }
        }

        @Override
        public SourcePosition position() {
            return place.position();
        }
    }
}
