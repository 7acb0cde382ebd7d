package org.fovea.rules.internal.rule;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.fovea.rules.internal.graph.ActionDefinition;
import org.fovea.rules.internal.graph.DecisionGraph;
import org.fovea.rules.internal.graph.Definition;
import org.fovea.rules.internal.graph.Heading;
import org.fovea.rules.internal.graph.InputParameter;
import org.fovea.rules.internal.graph.Validator;
import org.fovea.rules.internal.type.Values;
import org.fovea.rules.model.Block;
import org.fovea.rules.model.Comparison;
import org.jspecify.annotations.Nullable;

/** Shows blocks to those outside the engine. */
final class Blocks {
    private Blocks() {}

    static Map<String, Block> shown(Map<String, ? extends BusinessBlock<?>> blocks) {
        Map<String, Block> shown = new LinkedHashMap<>();
        blocks.forEach((id, block) -> shown.put(id, shown(block)));
        return Collections.unmodifiableMap(shown);
    }

    static Map<String, Block> definitions(Map<String, ? extends Definition> definitions) {
        Map<String, BusinessBlock<?>> whole = new LinkedHashMap<>();
        definitions.forEach((id, definition) -> whole.put(id, BusinessBlock.of(definition)));
        return shown(whole);
    }

    private static Block shown(BusinessBlock<?> block) {
        Definition definition = block.definition();
        List<Block.Parameter> outputs = definition instanceof DecisionGraph pattern
                ? pattern.outputs().values().stream().map(Blocks::output).toList()
                : List.of();
        return new Block(
                block.heading().id(),
                block.heading().name(),
                block.heading().description().isEmpty()
                        ? definition.heading().description()
                        : block.heading().description(),
                definition.heading().id(),
                block.text(),
                block.inputs().values().stream().map(Blocks::input).toList(),
                outputs,
                block.signals(),
                definition instanceof ActionDefinition action
                        ? Adapters.of(action.response().type())
                        : null,
                definition instanceof ActionDefinition action
                        ? action.response().shown()
                        : null);
    }

    private static Block.Parameter output(DecisionGraph.Output output) {
        Heading heading = output.heading();
        List<Comparison> comparisons = Stream.of(Comparison.values())
                .filter(comparison -> Comparisons.valueType(comparison, output.type()) != null)
                .toList();
        return new Block.Parameter(
                heading.id(),
                heading.name(),
                heading.description(),
                output.type().toString(),
                null,
                false,
                null,
                comparisons);
    }

    private static Block.Parameter input(InputParameter input) {
        Heading heading = input.heading();
        return new Block.Parameter(
                heading.id(),
                heading.name(),
                heading.description(),
                input.type().toString(),
                Values.constant(input.value()),
                input.editable(),
                input.validators().isEmpty() ? null : combined(input),
                List.of());
    }

    /** What passes all of an input's validators. */
    private static Block.Validator combined(InputParameter input) {
        List<Object> oneOf = parts(input, Validator::oneOf)
                .reduce((wider, narrower) -> narrower)
                .map(allowed -> allowed.stream()
                        .filter(value -> input.violation(value) == null)
                        .<Object>map(value -> Objects.requireNonNull(Values.constant(value)))
                        .toList())
                .orElse(null);
        return new Block.Validator(
                Values.constant(
                        parts(input, Validator::min).max(Values::compare).orElse(null)),
                Values.constant(
                        parts(input, Validator::max).min(Values::compare).orElse(null)),
                oneOf,
                parts(input, Validator::check).map(Validator.Check::source).toList());
    }

    private static <T> Stream<T> parts(InputParameter input, Function<Validator, @Nullable T> part) {
        return input.validators().stream().map(part).filter(Objects::nonNull);
    }
}
