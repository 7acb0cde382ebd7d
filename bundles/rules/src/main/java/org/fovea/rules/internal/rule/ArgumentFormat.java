package org.fovea.rules.internal.rule;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fovea.rules.model.Argument;
import org.fovea.yaml.YamlNode;

/** The plain form of the four modes. Anything that is not marked as another mode is a constant. */
public final class ArgumentFormat {
    /** An output in a text, or an input in a block's wording. */
    public static final Pattern PLACEHOLDER = Pattern.compile("\\{([\\p{L}_][\\p{L}\\d_]*)}");

    private ArgumentFormat() {}

    /** Leaves out the inputs that have no value. */
    public static Map<String, Argument> readAll(YamlNode inputs) {
        Map<String, Argument> arguments = new LinkedHashMap<>();
        inputs.entries().forEach((name, value) -> {
            if (!value.isNull()) {
                arguments.put(name, read(value));
            }
        });
        return arguments;
    }

    static Argument read(YamlNode node) {
        if (!node.isMapping()) {
            return constant(node);
        }
        node.only("constant", "output", "expression", "text", "concat");
        if (node.entries().size() != 1) {
            throw node.error("wrong-value", "give one of constant, output, expression, text and concat");
        }
        String mode = node.entries().keySet().iterator().next();
        YamlNode value = node.require(mode);
        return switch (mode) {
            case "constant" -> constant(value);
            case "output" -> new Argument.Output(value.text());
            case "expression" -> new Argument.Expression(value.text());
            case "text" -> text(value.text());
            default ->
                new Argument.Concatenation(
                        value.items().stream().map(ArgumentFormat::part).toList());
        };
    }

    private static Argument constant(YamlNode node) {
        return new Argument.Constant(Objects.requireNonNullElse(node.data(), ""));
    }

    private static Argument part(YamlNode node) {
        return node.isMapping()
                ? new Argument.Output(node.only("output").require("output").text())
                : new Argument.Constant(node.text());
    }

    private static Argument text(String text) {
        List<Argument> parts = new ArrayList<>();
        Matcher output = PLACEHOLDER.matcher(text);
        int end = 0;
        while (output.find()) {
            parts.add(new Argument.Constant(text.substring(end, output.start())));
            parts.add(new Argument.Output(output.group(1)));
            end = output.end();
        }
        parts.add(new Argument.Constant(text.substring(end)));
        parts.removeIf(new Argument.Constant("")::equals);
        return new Argument.Concatenation(parts);
    }

    public static Map<String, Object> writeAll(Map<String, Argument> arguments) {
        Map<String, Object> data = new LinkedHashMap<>();
        arguments.forEach((name, argument) -> data.put(name, write(argument)));
        return data;
    }

    static Object write(Argument argument) {
        if (argument instanceof Argument.Constant constant) {
            return constant.value() instanceof Map ? Map.of("constant", constant.value()) : constant.value();
        }
        if (argument instanceof Argument.Output output) {
            return Map.of("output", output.name());
        }
        if (argument instanceof Argument.Expression expression) {
            return Map.of("expression", expression.source());
        }
        List<Argument> parts = ((Argument.Concatenation) argument).parts();
        return Map.of("concat", parts.stream().map(ArgumentFormat::write).toList());
    }
}
