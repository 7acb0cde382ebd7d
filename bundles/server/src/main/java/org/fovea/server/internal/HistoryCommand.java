package org.fovea.server.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import org.fovea.api.live.Archives;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ServiceScope;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code fovea history}. */
@Component(service = Callable.class, scope = ServiceScope.PROTOTYPE, property = "fovea.command=history")
@Command(name = "history", sortOptions = false, description = "Exports a server's events and knowledge to a folder.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class HistoryCommand implements Callable<Integer> {
    private final Archives archives;

    @Spec
    private CommandSpec spec;

    @Mixin
    private HistoryOptions options = new HistoryOptions();

    @Option(names = "--out", paramLabel = "DIR", description = "A new or empty folder (default: ${DEFAULT-VALUE}).")
    private Path out = Path.of("fovea-history");

    @Activate
    public HistoryCommand(@Reference Archives archives) {
        this.archives = archives;
    }

    @Override
    public Integer call() throws IOException {
        if (Files.isRegularFile(out)) {
            throw Problems.at(out, "this is a file, not a folder");
        }
        try (Stream<Path> files = Files.exists(out) ? Files.list(out) : Stream.empty()) {
            if (files.findAny().isPresent()) {
                throw Problems.at(out, "this folder is not empty; name another with --out");
            }
        }
        CommandLine command = spec.commandLine();
        History history = History.export(archives, options.home(), options.span(command), out);
        command.getOut().printf(Locale.ROOT, "Events: %,d, in %s%n", history.count(), history.events());
        history.knowledge().forEach(file -> command.getOut().println("Knowledge: " + file));
        Function<Path, String> quoted =
                file -> '"' + out.relativize(file).toString().replace('\\', '/') + '"';
        List<List<String>> models = history.models().options(quoted);
        Path list = out.resolve("options.txt");
        if (!history.changes().isEmpty() || !models.isEmpty()) {
            Files.write(
                    list,
                    Stream.concat(history.options(quoted).stream(), models.stream())
                            .map(option -> String.join(" ", option))
                            .toList());
        }
        noteChanges("knowledge", history.changes().size(), list);
        noteChanges("models", models.size(), list);
        return 0;
    }

    private void noteChanges(String what, int count, Path list) {
        if (count > 0) {
            spec.commandLine()
                    .getOut()
                    .printf(Locale.ROOT, "Changes of %s: %,d, as options of fovea run in %s%n", what, count, list);
        }
    }
}
