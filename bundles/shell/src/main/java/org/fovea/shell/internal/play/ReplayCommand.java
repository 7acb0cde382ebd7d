package org.fovea.shell.internal.play;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.karaf.shell.api.action.Command;
import org.apache.karaf.shell.api.action.Completion;
import org.apache.karaf.shell.api.action.Option;
import org.apache.karaf.shell.api.action.lifecycle.Service;
import org.apache.karaf.shell.support.completers.FileCompleter;
import org.fovea.api.events.ReadSettings;
import org.fovea.api.functions.Models;
import org.fovea.api.live.Archives;
import org.fovea.api.live.Deployments;
import org.fovea.api.live.Home;
import org.fovea.api.live.StoredEvents;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.model.Times;
import org.fovea.api.processing.ProcessingSettings;
import org.fovea.api.replay.Replay;
import org.fovea.api.replay.ReplayRequest;
import org.fovea.api.results.RunSummary;
import org.fovea.api.template.TemplateOptions;
import org.fovea.shell.internal.support.FoveaCommand;
import org.fovea.shell.internal.support.Inputs;
import org.fovea.shell.internal.support.Text;
import org.jspecify.annotations.Nullable;

@Service
@Command(
        scope = FoveaCommand.SCOPE,
        name = "replay",
        description =
                "Runs templates over files or the server's history, into a folder. The server's situations are not touched.")
@SuppressWarnings("NullAway.Init") // Karaf sets the fields.
public final class ReplayCommand extends ReadingCommand {
    @Option(name = "--template", required = true, multiValued = true, description = "An SPTL file")
    @Completion(FileCompleter.class)
    private List<String> templates = List.of();

    @Option(
            name = "--knowledge",
            multiValued = true,
            description = "A knowledge file; by default, the server's knowledge")
    @Completion(FileCompleter.class)
    private List<String> knowledge = List.of();

    @Option(
            name = "--events",
            multiValued = true,
            description = "An event file or folder; by default, the server's history")
    @Completion(FileCompleter.class)
    private List<String> events = List.of();

    @Option(name = "--from", description = "Where to begin in the history: Unix seconds or ISO 8601")
    private @Nullable String from;

    @Option(name = "--to", description = "The first time of the history to leave out")
    private @Nullable String to;

    @Option(name = "--set", multiValued = true, description = "NAME=VALUE for a parameter")
    private List<String> parameters = List.of();

    @Option(name = "--engine", description = "auto, or the one engine to use")
    private String engine = TemplateOptions.AUTO;

    @Option(name = "--out", required = true, description = "The folder for the results")
    @Completion(FileCompleter.class)
    private String out;

    @Override
    protected void run() throws IOException {
        Path folder = path(out);
        if (!events.isEmpty() && (from != null || to != null)) {
            throw Inputs.bad("--events", "--from and --to are for the server's history, not for files");
        }
        if (services(Home.class).stream()
                .anyMatch(home ->
                        folder.equals(home.path().toAbsolutePath().normalize().resolve("out")))) {
            throw Inputs.bad("--out", "this folder holds the server's own logs");
        }
        try (Export export = new Export()) {
            ReplayRequest request = new ReplayRequest(
                    paths(templates),
                    knowledge.isEmpty() ? export.knowledge(service(Deployments.class)) : paths(knowledge),
                    events.isEmpty()
                            ? export.history(service(Archives.class), service(Home.class), span())
                            : paths(events),
                    folder,
                    ReadSettings.parse(reading(), folder.resolve("bad-rows.csv")),
                    new TemplateOptions(Inputs.assignments(parameters), engine, models()),
                    ProcessingSettings.DEFAULTS);
            report(service(Replay.class).run(request, output -> {}), folder);
        }
    }

    private Models models() {
        return services(StoredEvents.class).stream()
                .map(StoredEvents::models)
                .findFirst()
                .orElse(Models.NONE);
    }

    private TimeFrame span() {
        return new TimeFrame(
                from == null ? -Times.LIMIT : Inputs.time("--from", from),
                to == null ? Times.LIMIT : Inputs.time("--to", to));
    }

    private void report(RunSummary summary, Path folder) {
        summary.templates().forEach(template -> template.warnings().forEach(warning -> say(warning.render())));
        if (summary.rejects().total() > 0) {
            say("warning: left out " + Text.count(summary.rejects().total(), "reading") + "; summary.json says why");
        }
        summary.problems().forEach(folded -> say(Text.problem(folded)));
        say(Text.count(summary.events(), "event") + ", " + Text.count(summary.situations(), "situation") + ", "
                + Text.count(summary.iterations(), "iteration"));
        say("Results are in " + folder.resolve("results.jsonl"));
    }
}
