package org.fovea.desk.internal.forms;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fovea.desk.internal.data.Fields;
import org.fovea.desk.internal.data.Json;
import org.fovea.rules.model.Argument;

/** What a rule gives for an input. A constant is always marked as one, so no value can pass for an expression. */
final class ValueForm {
    private ValueForm() {}

    /** To the form that a file has. */
    static Map<String, Object> readAll(Fields inputs) {
        Map<String, Object> values = new LinkedHashMap<>();
        inputs.names().forEach(name -> values.put(name, read(inputs, name)));
        return values;
    }

    static Map<String, Object> readConstants(Fields inputs) {
        Map<String, Object> values = new LinkedHashMap<>();
        inputs.members().forEach((name, value) -> values.put(name, Map.of("constant", value)));
        return values;
    }

    static Object read(Fields parent, String name) {
        if (!(parent.members().get(name) instanceof Map<?, ?> modes) || modes.size() != 1) {
            throw parent.bad(name, "an object with one of constant, output, expression and concat");
        }
        Fields value = parent.object(name).only("constant", "output", "expression", "concat");
        if (!value.has("concat")) {
            return value.members();
        }
        List<Object> parts =
                value.objects("concat").stream().map(ValueForm::part).toList();
        return Map.of("concat", parts);
    }

    private static Object part(Fields part) {
        Object constant = part.only("constant", "output").value("constant").orElse(null);
        if (constant instanceof Map || constant instanceof List) {
            throw part.bad("constant", "a text or a number");
        }
        return constant != null ? constant : part.members();
    }

    static Map<String, Object> writeAll(Map<String, Argument> inputs) {
        Map<String, Object> values = new LinkedHashMap<>();
        inputs.forEach((name, argument) -> values.put(name, write(argument)));
        return values;
    }

    static Map<String, Object> writeConstants(Map<String, Argument> inputs) {
        Map<String, Object> values = new LinkedHashMap<>();
        inputs.forEach((name, argument) ->
                values.put(name, argument instanceof Argument.Constant constant ? constant.value() : write(argument)));
        return values;
    }

    static Map<String, Object> write(Argument argument) {
        if (argument instanceof Argument.Constant constant) {
            return Json.object("constant", constant.value());
        }
        if (argument instanceof Argument.Output output) {
            return Json.object("output", output.name());
        }
        if (argument instanceof Argument.Expression expression) {
            return Json.object("expression", expression.source());
        }
        List<Argument> parts = ((Argument.Concatenation) argument).parts();
        return Json.object("concat", parts.stream().map(ValueForm::write).toList());
    }
}
