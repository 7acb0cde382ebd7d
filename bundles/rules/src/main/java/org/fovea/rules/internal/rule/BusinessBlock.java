package org.fovea.rules.internal.rule;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.Spelling;
import org.fovea.rules.internal.expression.Vocabulary;
import org.fovea.rules.internal.graph.DecisionGraph;
import org.fovea.rules.internal.graph.Definition;
import org.fovea.rules.internal.graph.Heading;
import org.fovea.rules.internal.graph.InputParameter;
import org.fovea.rules.internal.type.Values;
import org.fovea.yaml.YamlNode;

/**
 * A business pattern or a business action: a definition, narrowed and worded.
 *
 * @param text with a placeholder for each editable input
 * @param signals those that trigger a business pattern
 */
public record BusinessBlock<D extends Definition>(
        Heading heading, D definition, Map<String, InputParameter> inputs, String text, List<String> signals) {

    /** The definition as it is. */
    public static <D extends Definition> BusinessBlock<D> of(D definition) {
        Heading heading = definition.heading();
        String text = heading.text() == null ? generated(heading, definition, definition.inputs()) : heading.text();
        return new BusinessBlock<>(heading, definition, definition.inputs(), text, signalsOf(definition));
    }

    /** The kind is the key that names the definition: {@code pattern} or {@code action}. */
    public static <D extends Definition> BusinessBlock<D> read(
            String id, YamlNode node, String kind, Map<String, D> definitions, Vocabulary vocabulary) {
        node.only(kind, "name", "description", "text", "fixed", "inputs", kind.equals("pattern") ? "signals" : kind);
        D definition = node.require(kind).among(kind, definitions);
        Map<String, InputParameter> inputs = new LinkedHashMap<>(definition.inputs());
        node.get("inputs").entries().forEach((name, narrowing) -> {
            Map<String, InputParameter> known = definition.inputs();
            inputs.put(name, named(name, narrowing, known).narrowed(narrowing, vocabulary));
        });
        node.get("fixed")
                .entries()
                .forEach((name, value) ->
                        inputs.put(name, named(name, value, inputs).fixed(value)));
        Heading heading = Heading.of(Heading.id(id, node), node);
        String inherited = definition.heading().text();
        String text = heading.text();
        if (text != null) {
            checkWording(node.get("text"), inputs);
        } else if (inherited != null) {
            text = ArgumentFormat.PLACEHOLDER.matcher(inherited).replaceAll(blank -> {
                InputParameter input = Objects.requireNonNull(inputs.get(blank.group(1)));
                return Matcher.quoteReplacement(input.editable() ? blank.group() : Values.text(input.value()));
            });
        } else {
            text = generated(heading, definition, inputs);
        }
        return new BusinessBlock<>(heading, definition, inputs, text, signals(node, signalsOf(definition)));
    }

    private static InputParameter named(String name, YamlNode node, Map<String, InputParameter> inputs) {
        InputParameter input = inputs.get(name);
        if (input == null) {
            throw node.key()
                    .error(
                            "unknown-input",
                            "there is no input \"" + name + '"',
                            Spelling.didYouMean(name, inputs.keySet()));
        }
        return input;
    }

    private static List<String> signalsOf(Definition definition) {
        return definition instanceof DecisionGraph pattern ? pattern.signals() : List.of();
    }

    private static List<String> signals(YamlNode node, List<String> all) {
        if (!node.has("signals")) {
            return all;
        }
        List<String> chosen = new ArrayList<>();
        for (YamlNode signal : node.get("signals").items()) {
            if (!all.contains(signal.text())) {
                throw signal.unknown("signal", all);
            }
            chosen.add(signal.text());
        }
        if (chosen.isEmpty()) {
            throw node.get("signals").error("missing-key", "a business pattern needs at least one signal");
        }
        return chosen;
    }

    /** A wording has a placeholder for each editable input, and no other. */
    public static void checkWording(YamlNode text, Map<String, InputParameter> inputs) {
        Set<String> editable = new LinkedHashSet<>(inputs.keySet());
        editable.removeIf(name -> !Objects.requireNonNull(inputs.get(name)).editable());
        Set<String> missing = new LinkedHashSet<>(editable);
        for (Matcher blank = ArgumentFormat.PLACEHOLDER.matcher(text.text()); blank.find(); ) {
            if (!editable.contains(blank.group(1))) {
                throw new InputException(Diagnostic.error(
                                text.positionAt(blank.start()),
                                "unknown-input",
                                "no editable input is called " + blank.group(1))
                        .suggest(Spelling.didYouMean(blank.group(1), editable)));
            }
            missing.remove(blank.group(1));
        }
        if (!missing.isEmpty()) {
            throw text.error(
                    "missing-blank",
                    "this wording has no place for {" + missing.iterator().next() + "}");
        }
    }

    private static String generated(Heading heading, Definition definition, Map<String, InputParameter> inputs) {
        StringJoiner blanks = new StringJoiner(", ", " with ", "").setEmptyValue("");
        inputs.values().stream()
                .filter(InputParameter::editable)
                .forEach(input -> blanks.add(
                        input.heading().name() + " {" + input.heading().id() + "}"));
        return (definition instanceof DecisionGraph ? "if " : "then ") + heading.name() + blanks;
    }
}
