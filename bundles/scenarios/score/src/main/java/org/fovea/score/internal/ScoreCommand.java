package org.fovea.score.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.fovea.score.internal.attacks.AttackScorer;
import org.fovea.score.internal.attacks.RouteScorer;
import org.fovea.score.internal.input.Reference;
import org.fovea.score.internal.input.Run;
import org.fovea.score.internal.links.FailureScorer;
import org.fovea.score.internal.links.RateChangeScorer;
import org.fovea.score.internal.solar.ForecastScorer;
import org.fovea.score.internal.solar.MotionScorer;
import org.fovea.score.internal.tracks.TrackScorer;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.ServiceScope;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code fovea score}. */
@Component(service = Callable.class, scope = ServiceScope.PROTOTYPE, property = "fovea.command=score")
@Command(name = "score", description = "Compares a run with a simulator's truth or a reference file.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class ScoreCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(index = "0", paramLabel = "OUT", description = "The output folder of a run.")
    private Path folder;

    @Parameters(
            index = "1",
            paramLabel = "REFERENCE",
            description = "A simulator's folder or its truth.jsonl, or a table of what happened.")
    private Path referenceFile;

    @Option(names = "--template", paramLabel = "NAME", description = "The template to score, if the run has several.")
    private @Nullable String template;

    @Option(names = "--json", description = "Print one JSON object instead of the summary.")
    private boolean json;

    @Mixin
    private AttackScorer attacks;

    @Mixin
    private MotionScorer motions;

    @Mixin
    private ForecastScorer forecasts;

    @Override
    public Integer call() {
        Run run = Run.read(folder, template);
        Reference reference = Reference.read(referenceFile);
        Scores scores = new Scores();
        scorersOf(reference).forEach(scorer -> scorer.score(run, reference, scores));
        if (json) {
            spec.commandLine().getOut().println(ScoreJson.of(scores));
        } else {
            ScoreText.print(scores, spec.commandLine().getOut());
        }
        return 0;
    }

    /** A scorer with options of its own is a mixin. */
    private List<Scorer> scorers() {
        List<Scorer> scorers = new ArrayList<>();
        scorers.add(new TrackScorer());
        scorers.add(attacks);
        scorers.add(new RouteScorer());
        scorers.add(new FailureScorer());
        scorers.add(new RateChangeScorer());
        scorers.add(motions);
        scorers.add(forecasts);
        return scorers;
    }

    private List<Scorer> scorersOf(Reference reference) {
        List<Scorer> willing =
                scorers().stream().filter(scorer -> scorer.accepts(reference)).toList();
        if (willing.isEmpty()) {
            throw reference.error(
                    "unknown-reference",
                    scorers().stream()
                            .map(scorer -> "\n    " + scorer.reads())
                            .collect(Collectors.joining("", "this is none of the references that can be scored:", "")));
        }
        return willing;
    }
}
