package org.fovea.templates.internal.check;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.Snippet;
import org.fovea.api.source.SourcePosition;
import org.fovea.templates.internal.parser.Literals;
import org.fovea.templates.internal.syntax.Statement;
import org.fovea.templates.internal.syntax.TemplateSyntax;
import org.fovea.templates.internal.syntax.Value;
import org.fovea.templates.internal.text.Diagnostics;
import org.jspecify.annotations.Nullable;

/** Works out the parameters' values from their defaults and the user's settings. */
final class Parameters {
    private Parameters() {}

    static Map<String, Object> resolve(TemplateSyntax syntax, Map<String, String> settings, Diagnostics diagnostics) {
        Map<String, Object> values = new LinkedHashMap<>();
        for (Statement.Parameter parameter : syntax.all(Statement.Parameter.class)) {
            String name = parameter.variable().name();
            Snippet at = parameter.variable().at();
            Object fallback = fallback(parameter.value(), diagnostics);
            if (Scope.isReservedAnywhere(name)) {
                diagnostics.error(at, "read-only-variable", name + " is set by the runtime", "choose another name");
            } else if (values.containsKey(name)) {
                diagnostics.error(
                        at, "repeated-statement", "there is already a parameter " + name, "remove one of them");
            } else if (fallback != null) {
                values.put(name, inForce(parameter, fallback, settings.get(name.substring(2)), diagnostics));
            }
        }
        return Collections.unmodifiableMap(values);
    }

    private static @Nullable Object fallback(Value value, Diagnostics diagnostics) {
        if (value instanceof Value.Constant constant) {
            return constant.value();
        }
        if (value instanceof Value.Text text) {
            return text.content().text();
        }
        if (!(value instanceof Value.Faulty)) {
            diagnostics.error(value.at(), "bad-value", "a parameter is a number, a duration, a string, true or false");
        }
        return null;
    }

    private static Object inForce(
            Statement.Parameter parameter, Object fallback, @Nullable String setting, Diagnostics diagnostics) {
        if (setting == null || fallback instanceof String) {
            return setting == null ? fallback : setting;
        }
        String typed = setting.strip();
        String expected;
        Optional<?> value;
        if (fallback instanceof Boolean) {
            expected = "true or false";
            value = Optional.of(typed)
                    .filter(text -> text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false"))
                    .map(Boolean::valueOf);
        } else if (parameter.value() instanceof Value.Constant constant && constant.isDuration()) {
            expected = "a duration such as 90s or 5m";
            value = Literals.seconds(typed)
                    .or(() -> Literals.seconds(typed + "s")
                            .filter(seconds -> Literals.number(typed).isPresent()));
        } else {
            expected = "a number";
            value = Literals.number(typed)
                    .map(number -> fallback instanceof Double ? (Object) number.doubleValue() : number);
        }
        if (value.isEmpty()) {
            String name = parameter.variable().name();
            String message = name + " must be " + expected + ", not '" + Diagnostics.brief(setting) + "'";
            diagnostics.add(Diagnostic.error(SourcePosition.of("--set " + name.substring(2)), "bad-parameter", message)
                    .suggest("its default is " + parameter.value().at().text()));
        }
        return value.isPresent() ? value.get() : fallback;
    }
}
