package org.fovea.templates.internal.check;

import java.util.Map;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.templates.internal.syntax.TemplateSyntax;
import org.fovea.templates.internal.syntax.Value;
import org.jspecify.annotations.Nullable;

/**
 * A syntax tree with what checking it has worked out. It may have mistakes; they have been reported.
 *
 * @param parameters their values in force, by name with {@code $$}
 * @param knowledge seen through the template's prefixes
 */
public record CheckedTemplate(TemplateSyntax syntax, Map<String, Object> parameters, Knowledge knowledge) {
    /** A string or a parameter that holds one, without the spaces around it; null for anything else. */
    public @Nullable String text(Value value) {
        Object text = value instanceof Value.Text string ? string.content().text() : constant(value);
        return text instanceof String string ? string.strip() : null;
    }

    /** What a constant or a parameter stands for; null for what is known only while running. */
    public @Nullable Object constant(Value value) {
        if (value instanceof Value.Variable variable) {
            return parameters.get(variable.name());
        }
        return value instanceof Value.Constant constant ? constant.value() : null;
    }
}
