package org.fovea.cli.internal.run;

import java.util.Set;
import java.util.concurrent.Callable;
import org.fovea.api.events.Progress;
import org.fovea.api.replay.Replay;
import org.fovea.api.replay.ReplayRequest;
import org.fovea.api.results.RunSummary;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ServiceScope;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code fovea run}. */
@Component(service = Callable.class, scope = ServiceScope.PROTOTYPE, property = "fovea.command=run")
@Command(
        name = "run",
        sortOptions = false,
        customSynopsis = {
            "fovea run --template FILE --knowledge FILE|URL --events FILE|DIR --out DIR [OPTIONS]",
            "       fovea run --application|--eml|--pipeline FILE --events FILE|DIR --out DIR [OPTIONS]"
        },
        description = "Replays recorded events through templates and programs, and writes what they find to a folder.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class RunCommand implements Callable<Integer> {
    private final Replay replay;

    @Spec
    private CommandSpec spec;

    @Mixin
    private RunArguments arguments = new RunArguments();

    @Activate
    public RunCommand(@Reference Replay replay) {
        this.replay = replay;
    }

    @Override
    public Integer call() {
        ReplayRequest request = arguments.request(spec.commandLine());
        Set<Integer> explained = request.settings().traced();
        Explanation explanation = new Explanation(explained, spec.commandLine().getOut());
        // bin/fovea sets this property, since Java cannot tell whether standard error is a terminal.
        boolean showProgress = Boolean.getBoolean("fovea.terminal") && explained.isEmpty();
        RunSummary summary;
        try (ProgressBar bar = new ProgressBar(spec.commandLine().getErr(), System::nanoTime)) {
            summary = replay.run(request, explanation, showProgress ? bar : Progress.NONE);
        }
        explanation.finish();
        SummaryText.complaints(summary).forEach(spec.commandLine().getErr()::println);
        SummaryText.lines(summary, request.out()).forEach(spec.commandLine().getOut()::println);
        return summary.problems().isEmpty() ? 0 : 1;
    }
}
