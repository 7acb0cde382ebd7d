package org.fovea.cli.internal.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Stack;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.fovea.api.functions.ModelChange;
import org.fovea.api.functions.ModelRepository.Source;
import org.fovea.api.functions.ModelRepository.Use;
import org.fovea.api.model.Instants;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The options that name models and lookup tables. */
final class ModelOptions {
    @Option(names = "--model", paramLabel = "FILE", description = "A model's file. Repeatable.")
    private List<Path> models = new ArrayList<>();

    @Option(
            names = "--table",
            paramLabel = "FILE",
            description = "A lookup table: CSV, or a definition in YAML. Repeatable.")
    private List<Path> tables = new ArrayList<>();

    @Option(
            names = "--model-at",
            paramLabel = "TIME FILE",
            hideParamSyntax = true,
            parameterConsumer = Timed.class,
            description = "A version of a model that comes at this event time. Repeatable.")
    private List<Change> coming = new ArrayList<>();

    @Option(
            names = "--withdraw-at",
            paramLabel = "TIME FILE",
            hideParamSyntax = true,
            parameterConsumer = Timed.class,
            description = "The version in this file goes at this event time. Repeatable.")
    private List<Change> going = new ArrayList<>();

    @Option(
            names = "--stored-at",
            paramLabel = "TIME FILE",
            hidden = true,
            parameterConsumer = Timed.class,
            description = "A model or table as fovea history exports it. Repeatable.")
    private List<Change> stored = new ArrayList<>();

    /** Its place among the arguments orders the changes of one time. */
    private record Change(long time, Path file, int wordsLeft) {}

    List<Source> sources(UnaryOperator<Path> location) {
        Stream<Source> timed = Stream.of(
                        Map.entry(Use.MODEL, coming), Map.entry(Use.WITHDRAW, going), Map.entry(Use.STORED, stored))
                .flatMap(given -> given.getValue().stream().map(change -> Map.entry(given.getKey(), change)))
                .sorted(Comparator.comparingInt(given -> -given.getValue().wordsLeft()))
                .map(given -> new Source(
                        location.apply(given.getValue().file()),
                        given.getKey(),
                        given.getValue().time()));
        return Stream.of(
                        models.stream().map(file -> new Source(file, Use.MODEL, ModelChange.ALWAYS)),
                        tables.stream().map(file -> new Source(file, Use.TABLE, ModelChange.ALWAYS)),
                        timed)
                .flatMap(Function.identity())
                .toList();
    }

    /** Reads a time and a file. */
    static final class Timed implements IParameterConsumer {
        @Override
        @SuppressWarnings("JdkObsolete") // picocli's choice.
        public void consumeParameters(Stack<String> arguments, ArgSpec option, CommandSpec command) {
            String text = arguments.isEmpty() ? "" : arguments.pop().strip();
            Optional<Long> time = text.equals("start") ? Optional.of(ModelChange.ALWAYS) : Instants.parse(text);
            if (time.isEmpty() || arguments.isEmpty() || arguments.peek().startsWith("--")) {
                String name = ((OptionSpec) option).longestName();
                throw new ParameterException(
                        command.commandLine(),
                        name + " takes a time in Unix seconds or ISO 8601 and then a file, as in " + name
                                + " 2026-03-01T12:00Z fault-2.json");
            }
            List<Change> changes = option.getValue();
            changes.add(new Change(time.get(), Path.of(arguments.pop()), arguments.size()));
        }
    }
}
