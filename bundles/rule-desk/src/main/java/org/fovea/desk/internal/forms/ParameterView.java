package org.fovea.desk.internal.forms;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fovea.desk.internal.data.Json;
import org.fovea.rules.model.Block.Parameter;
import org.fovea.rules.model.Block.Validator;
import org.fovea.rules.model.Comparison;

/** A block's inputs and outputs, and the conditions that its outputs offer. */
final class ParameterView {
    private static final String LIST = "list of ";

    private ParameterView() {}

    static Map<String, Object> output(Parameter parameter) {
        return Json.object(
                "id", parameter.id(),
                "name", parameter.name(),
                "description", parameter.description(),
                "type", type(parameter.type()));
    }

    static Map<String, Object> input(Parameter input) {
        Validator validator = input.validator();
        return Json.with(
                output(input),
                "editable",
                input.editable(),
                "value",
                input.value(),
                "validator",
                validator == null ? null : validator(validator));
    }

    static Map<String, Object> condition(Parameter output, Comparison comparison) {
        boolean ofElement = comparison == Comparison.CONTAINING && output.type().startsWith(LIST);
        String type = type(ofElement ? output.type().substring(LIST.length()) : output.type());
        return Json.object(
                "output", output.id(),
                "operator", comparison.word(),
                "wording",
                        List.of(
                                new Wording.Piece(output.name() + " " + comparison.wording() + " ", false).view(),
                                new Wording.Piece("value", true).view()),
                "input", Json.object("id", "value", "name", "value", "type", type, "editable", true));
    }

    static Map<String, Object> validator(Validator validator) {
        List<String> words = new ArrayList<>(validator.checks());
        Optional.ofNullable(validator.min()).ifPresent(min -> words.add("at least " + Wording.show(min)));
        Optional.ofNullable(validator.max()).ifPresent(max -> words.add("at most " + Wording.show(max)));
        Optional.ofNullable(validator.oneOf()).ifPresent(all -> words.add("one of " + Wording.show(all)));
        return Json.object(
                "min", validator.min(),
                "max", validator.max(),
                "oneOf", validator.oneOf(),
                "text", String.join(" and ", words));
    }

    private static String type(String type) {
        if (type.startsWith(LIST)) {
            return "list<" + type(type.substring(LIST.length())) + ">";
        }
        return switch (type) {
            case "time" -> "timestamp";
            case "duration" -> "timespan";
            default -> type;
        };
    }
}
