package org.fovea.cli.internal.compare;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.fovea.api.model.NaturalOrder;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.cli.internal.run.RunOptions;
import org.fovea.cli.internal.run.Secrets;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** A test: a folder of inputs, known by their names, and of the output expected from them. */
record ScenarioFolder(Path folder) {
    private static final String OPTIONS = "options.txt";
    private static final String EXPECTED = "expected";
    private static final String EVENTS = "events([._-].*)?";
    private static final String KNOWLEDGE = "(knowledge|nodes|links)([._-].*)?\\.(?!sptl$|md$).+|(?!events).*\\.ttl";
    private static final String TEMPLATE = ".*\\.sptl";

    /** The tests in a folder and below it, in natural order. */
    static List<ScenarioFolder> below(Path root) {
        try (Stream<Path> paths = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
            return paths.filter(Files::isDirectory)
                    .sorted(Comparator.comparing(Path::toString, NaturalOrder::compare))
                    .map(ScenarioFolder::new)
                    .filter(ScenarioFolder::isTest)
                    .toList();
        } catch (IOException e) {
            throw InputException.unreadable(root, e);
        }
    }

    Path expected() {
        return folder.resolve(EXPECTED);
    }

    private boolean isTest() {
        return Files.isDirectory(expected())
                || Files.isRegularFile(folder.resolve(OPTIONS))
                || (!files(EVENTS).isEmpty() && !files(KNOWLEDGE).isEmpty());
    }

    /**
     * The options of its run. Paths in the options file are relative to the folder.
     *
     * @param overrides options that take precedence over the file's
     * @param templates for a folder that has none of its own
     */
    RunOptions options(List<String> overrides, List<Path> templates) {
        Path file = folder.resolve(OPTIONS);
        RunOptions options = new RunOptions();
        UnaryOperator<Path> locator = path -> folder.resolve(path).normalize();
        options.locateBy(locator);
        Stream<String> own = Files.exists(file) ? Stream.of("@" + file) : Stream.empty();
        try {
            new CommandLine(options)
                    .setOverwrittenOptionsAllowed(true)
                    .registerConverter(Path.class, path -> locator.apply(Path.of(path)))
                    .parseArgs(Stream.concat(own, overrides.stream()).toArray(String[]::new));
        } catch (ParameterException e) {
            throw new InputException(
                    SourcePosition.of(file.toString()), "bad-option", Secrets.hide(String.valueOf(e.getMessage())));
        }
        options.orElse(files(TEMPLATE), files(KNOWLEDGE), files(EVENTS));
        options.orElse(templates, List.of(), List.of());
        if (!options.missing().isEmpty()) {
            throw new InputException(Diagnostic.error(
                            SourcePosition.of(folder.toString()),
                            "incomplete-test",
                            "this test has nothing for " + String.join(" or ", options.missing()))
                    .suggest("put NAME.sptl, knowledge.ttl and events.csv in the folder, or name them in " + OPTIONS));
        }
        return options;
    }

    private List<Path> files(String pattern) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> {
                        String name = entry.getFileName().toString().toLowerCase(Locale.ROOT);
                        return name.matches(pattern)
                                && !name.startsWith(".")
                                && !name.endsWith("~")
                                && (pattern.equals(TEMPLATE) || !name.matches(TEMPLATE));
                    })
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw InputException.unreadable(folder, e);
        }
    }
}
