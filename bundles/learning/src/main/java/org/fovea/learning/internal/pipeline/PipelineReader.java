package org.fovea.learning.internal.pipeline;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.fovea.api.learning.StreamOperator;
import org.fovea.api.program.Input;
import org.fovea.api.program.Program;
import org.fovea.api.program.ProgramContext;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.source.Spelling;
import org.fovea.api.template.Formulas;
import org.fovea.learning.internal.shared.Catalog;
import org.fovea.learning.internal.shared.YamlSetting;
import org.fovea.yaml.Yaml;
import org.fovea.yaml.YamlNode;

/** Reads a pipeline's YAML, and reports the mistakes of all its steps at once. */
public final class PipelineReader {
    private static final int MOST_STEPS = 200;
    private static final List<String> COMMON = List.of("operator", "from", "log");

    private final Catalog<StreamOperator> operators;
    private final Formulas formulas;
    private final ProgramContext context;
    private final Map<String, Step> steps = new LinkedHashMap<>();
    private final List<Diagnostic> warnings = new ArrayList<>();

    public PipelineReader(Catalog<StreamOperator> operators, Formulas formulas, ProgramContext context) {
        this.operators = operators;
        this.formulas = formulas;
        this.context = context;
    }

    /** Call once. Throws an InputException. */
    public Program read(Document document) {
        YamlNode all = Yaml.read(document).only("pipeline").require("pipeline");
        if (all.entries().isEmpty() || all.entries().size() > MOST_STEPS) {
            throw all.error("wrong-value", "a pipeline has from 1 to " + MOST_STEPS + " steps");
        }
        List<String> names = List.copyOf(all.entries().keySet());
        List<Diagnostic> mistakes = new ArrayList<>();
        for (String name : names) {
            try {
                steps.put(name, step(name, all, names));
            } catch (InputException e) {
                mistakes.addAll(e.diagnostics());
            }
        }
        if (!mistakes.isEmpty()) {
            throw new InputException(mistakes);
        }
        return new Pipeline(List.copyOf(steps.values()), List.copyOf(warnings), context.functions());
    }

    private Step step(String name, YamlNode all, List<String> names) {
        YamlNode node = all.get(name);
        if (!name.matches("[\\p{L}_][\\p{L}\\p{N}_-]{0,99}")) {
            throw node.key().error("wrong-value", "a step's name has letters, digits, hyphens and underscores");
        }
        YamlNode kind = node.require("operator");
        StreamOperator operator = operators.require(kind.text(), "operator", kind.position());
        List<YamlNode> from = node.require("from").items();
        if (from.size() < operator.leastInputs() || from.size() > operator.mostInputs()) {
            throw node.get("from")
                    .error(
                            "wrong-value",
                            from.size() < operator.leastInputs()
                                    ? operator.name() + " needs at least " + operator.leastInputs() + " of them"
                                    : operator.name() + " takes at most " + operator.mostInputs() + " of them");
        }
        List<Input> sources =
                from.stream().map(source -> source(source, name, names)).toList();
        StepContext inputs = new StepContext(from.stream().map(this::schema).toList(), formulas, context.functions());
        StreamOperator.Plan plan = operator.init(new YamlSetting(node, COMMON), inputs);
        boolean logged = node.find("log").map(YamlNode::truth).orElseGet(() -> !isRead(name, all));
        Map<String, String> settings = new TreeMap<>();
        node.entries().forEach((key, value) -> settings.put(key, String.valueOf(value.data())));
        settings.remove("log");
        return new Step(
                name,
                sources,
                plan,
                logged,
                settings.toString(),
                inputs.models(),
                inputs.unlisted(),
                node.key().position());
    }

    private static boolean isRead(String name, YamlNode all) {
        return all.entries().values().stream()
                .filter(YamlNode::isMapping)
                .flatMap(step -> step.get("from").items().stream())
                .anyMatch(source -> name.equals(source.data()));
    }

    private Input source(YamlNode source, String reader, List<String> names) {
        if (source.isMapping()) {
            if (source.only("template", "stream").has("template")) {
                return new Input.Results(source.require("template").text(), source.position());
            }
            if (names.contains(source.require("stream").text())) {
                throw source.error("wrong-value", "this is a step of this pipeline; give just its name");
            }
            return new Input.Stream(source.require("stream").text(), source.position());
        }
        String name = source.text();
        if (names.indexOf(name) >= names.indexOf(reader)) {
            throw source.error(
                    "stream-cycle",
                    "a step can read only those above it",
                    "to read the measurement " + name + ", give the step of that name another");
        }
        if (names.contains(name)) {
            return new Input.Stream(name, null);
        }
        Set<String> declared = context.knowledge().streams().measurements();
        String near = Spelling.didYouMean(
                name,
                Stream.concat(names.subList(0, names.indexOf(reader)).stream(), declared.stream())
                        .toList());
        if (near != null && !declared.contains(name)) {
            warnings.add(Diagnostic.warning(source.position(), "unknown-stream", name + " is read as a type of event")
                    .suggest(near));
        }
        return Input.Readings.of(name);
    }

    private StreamOperator.Schema schema(YamlNode source) {
        String name = (source.isMapping() ? source.entries().values().iterator().next() : source).text();
        Step earlier = source.isMapping() ? null : steps.get(name);
        return new StreamOperator.Schema(
                name, earlier == null ? null : earlier.plan().fields());
    }
}
