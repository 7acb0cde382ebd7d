package org.fovea.templates.internal.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fovea.api.engine.RuleBinding;
import org.fovea.api.engine.RuleSource;
import org.fovea.api.source.Snippet;
import org.fovea.templates.internal.syntax.RuleText;
import org.fovea.templates.internal.text.Values;

/** A rule's text with its placeholders numbered. Equal placeholders share a number. */
final class RuleOutline {
    private final RuleText text;
    private final List<RuleText.Input> inputs = new ArrayList<>();
    private final List<RuleText.Argument> arguments = new ArrayList<>();
    private final List<RuleText.Structural> structurals = new ArrayList<>();
    private final Map<RuleText.Part, Integer> numbers = new HashMap<>();

    RuleOutline(RuleText text) {
        this.text = text;
        Map<String, Integer> byKey = new HashMap<>();
        for (RuleText.Part part : text.parts()) {
            if (part instanceof RuleText.Input input) {
                numbers.put(part, byKey.computeIfAbsent(input.key(), key -> append(inputs, input)));
            } else if (part instanceof RuleText.Argument argument) {
                numbers.put(
                        part,
                        byKey.computeIfAbsent(
                                argument.variable() + " " + argument.use(), key -> append(arguments, argument)));
            } else if (part instanceof RuleText.Structural structural) {
                numbers.put(part, append(structurals, structural));
            }
        }
    }

    List<RuleText.Input> inputs() {
        return inputs;
    }

    List<RuleText.Argument> arguments() {
        return arguments;
    }

    List<RuleText.Structural> structurals() {
        return structurals;
    }

    /** Plain DRL for an engine. */
    Snippet body(List<String> literals) {
        Snippet.Builder body = text.code().source().rewrite();
        for (RuleText.Part part : text.parts()) {
            int number = numbers.getOrDefault(part, 0);
            if (part instanceof RuleText.Verbatim verbatim) {
                body.append(verbatim.text());
            } else if (part instanceof RuleText.Generated generated) {
                body.append(generated.text());
            } else if (part instanceof RuleText.Reworded reworded) {
                body.append(reworded.text());
            } else if (part instanceof RuleText.Input) {
                body.append('"' + RuleSource.entryPoint(number) + '"');
            } else {
                body.append(part instanceof RuleText.Argument ? RuleSource.argument(number) : literals.get(number));
            }
        }
        return body.build();
    }

    /** The text as it was written, with an instance's values in place of the placeholders. */
    String describe(RuleBinding binding, List<String> literals) {
        StringBuilder out = new StringBuilder();
        for (RuleText.Part part : text.parts()) {
            int number = numbers.getOrDefault(part, 0);
            if (part instanceof RuleText.Verbatim verbatim) {
                out.append(verbatim.text().text());
            } else if (part instanceof RuleText.Reworded reworded) {
                out.append(reworded.at().text());
            } else if (part instanceof RuleText.Input) {
                out.append('"').append(binding.inputs().get(number)).append('"');
            } else if (part instanceof RuleText.Structural) {
                out.append(literals.get(number));
            } else if (part instanceof RuleText.Argument argument && argument.use() != RuleText.Use.BINDING) {
                Object value = binding.arguments().get(number);
                String shown = Values.withoutIdentityHashes(String.valueOf(value));
                out.append(
                        value instanceof String && argument.use() != RuleText.Use.IN_STRING
                                ? '"' + shown + '"'
                                : shown);
            }
        }
        return out.toString()
                .stripTrailing()
                .replaceFirst("^\\s*\n", "")
                .stripIndent()
                .strip();
    }

    private static <T> int append(List<T> list, T member) {
        list.add(member);
        return list.size() - 1;
    }
}
