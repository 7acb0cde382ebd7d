package org.fovea.server.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.spi.ToolProvider;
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
import picocli.CommandLine.Unmatched;

/** {@code fovea replay}: {@code fovea run} on a server's history. The server notices nothing. */
@Component(service = Callable.class, scope = ServiceScope.PROTOTYPE, property = "fovea.command=replay")
@Command(
        name = "replay",
        sortOptions = false,
        description = "Replays a server's history through templates and programs.",
        footer = "%nOther options, such as --set, --application and --eml, are those of fovea run.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class ReplayCommand implements Callable<Integer> {
    private final Archives archives;
    private final ToolProvider fovea;

    @Spec
    private CommandSpec spec;

    @Mixin
    private HistoryOptions options = new HistoryOptions();

    @Option(names = "--template", paramLabel = "FILE", description = "An SPTL template. Repeatable.")
    private List<Path> templates = new ArrayList<>();

    @Option(
            names = "--knowledge",
            paramLabel = "FILE",
            description = "Instead of the server's, and of its changes. Repeatable.")
    private List<String> knowledge = new ArrayList<>();

    @Option(names = "--out", required = true, paramLabel = "DIR", description = "The folder for the results.")
    private Path out;

    @Unmatched
    private List<String> others = new ArrayList<>();

    @Activate
    public ReplayCommand(@Reference Archives archives, @Reference(target = "(name=fovea)") ToolProvider fovea) {
        this.archives = archives;
        this.fovea = fovea;
    }

    @Override
    public Integer call() throws IOException {
        CommandLine command = spec.commandLine();
        try (Scratch scratch = Scratch.in(Path.of(System.getProperty("java.io.tmpdir")))) {
            History history = History.export(archives, options.home(), options.span(command), scratch.path());
            if (history.count() == 0) {
                throw Problems.at(options.home(), "its history has no events in this span of event time");
            }
            List<String> run = new ArrayList<>(List.of("run", "--events=" + history.events(), "--out=" + out));
            templates.forEach(template -> run.add("--template=" + template));
            if (knowledge.isEmpty()) {
                history.options(Path::toString).forEach(run::addAll);
            }
            history.models().options(Path::toString).forEach(run::addAll);
            knowledge.forEach(part -> run.add("--knowledge=" + part));
            // The history is in order of arrival, and a server goes by time.
            if (others.stream().noneMatch(option -> option.startsWith("--order"))) {
                run.add("--order=time");
            }
            run.addAll(others);
            if (others.stream().anyMatch(option -> option.startsWith("--application"))) {
                command.getOut()
                        .println(
                                "Only the rules in an application's text run here, and not those that operators made or changed on the server.");
            }
            return fovea.run(command.getOut(), command.getErr(), run.toArray(String[]::new));
        }
    }
}
