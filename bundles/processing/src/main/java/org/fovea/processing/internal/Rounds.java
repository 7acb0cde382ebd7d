package org.fovea.processing.internal;

import java.util.List;
import org.fovea.api.engine.Workers;
import org.fovea.api.events.EventBatch;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.model.Times;
import org.fovea.api.processing.Activity;
import org.fovea.api.processing.FocusedProcessingManager;
import org.fovea.api.processing.Iteration;
import org.fovea.api.processing.IterationOutcome;
import org.fovea.api.processing.ProcessingSettings;
import org.fovea.api.processing.SituationState;
import org.fovea.api.results.Output;
import org.fovea.api.results.ResultReceiver;
import org.fovea.api.source.TemplateException;
import org.fovea.api.template.RegistrationQuery;
import org.fovea.api.template.ScenarioTemplate;

/** Runs a round: its iterations in parallel, then their turns in order of number. */
final class Rounds {
    private final Situations situations;
    private final FocusedProcessingManager focus;
    private final Timeline timeline;
    private final ProcessingSettings settings;
    private final Activity activity;
    private final ResultReceiver out;

    Rounds(Situations situations, Surroundings around) {
        this.situations = situations;
        this.focus = around.focus();
        this.timeline = around.timeline();
        this.settings = around.settings();
        this.activity = around.activity();
        this.out = around.out();
    }

    void run(List<Situation> due, long historyStart, boolean partial, Workers workers) {
        due.forEach(situation -> situation.beginIteration(partial));
        List<IterationOutcome> outcomes = workers.map(
                due.size(), i -> iterate(due.get(i).template(), due.get(i).state(), historyStart));
        for (int i = 0; i < due.size(); i++) {
            takeTurn(due.get(i), outcomes.get(i));
        }
    }

    private IterationOutcome iterate(ScenarioTemplate template, SituationState state, long historyStart) {
        activity.begin(template.name());
        AreaRegistration registration = state.registration();
        TimeFrame frame = registration.frame();
        if (frame.start() < historyStart) {
            RegistrationQuery query = registration.iteration() == 1
                    ? template.initialization().potential()
                    : template.processing().next();
            String problem = "the frame " + frame + " starts before the history, which reaches back "
                    + Times.format(settings.history().toMillis()) + " s to " + Times.format(historyStart)
                    + "; raise --history";
            return new IterationOutcome(
                    List.of(), new IterationOutcome.Fail(query.startsAt().position(), problem), null);
        }
        StreamCatalog catalog = template.knowledge().streams();
        int[] streams = registration.focus().stream()
                .flatMap(node -> catalog.streamsOf(node).stream())
                .mapToInt(Integer::intValue)
                .toArray();
        long from = Math.max(
                historyStart, frame.start() - template.processing().lookBack().toMillis());
        EventBatch events = timeline.read(streams, new TimeFrame(from, frame.end()));
        return focus.iterate(
                template,
                new Iteration(
                        state, events, settings.budgets(), settings.traced().contains(registration.situation())));
    }

    private void takeTurn(Situation situation, IterationOutcome outcome) {
        situations.beginTurn(situation);
        if (outcome.trace() != null) {
            out.receive(new Output.Traced(situation.template().name(), situation.registration(), outcome.trace()));
        }
        outcome.interimResults().forEach(values -> situations.publish(situation, values));
        if (outcome.next() instanceof IterationOutcome.Terminate end) {
            Output.Result.Type type = end.falseSituation() ? Output.Result.Type.FALSE : Output.Result.Type.FINAL;
            situations.end(
                    situation,
                    type,
                    end.values(),
                    "the termination rule at " + end.rule() + " matched",
                    end.keepRegistration());
        } else if (outcome.next() instanceof IterationOutcome.Fail failure) {
            situations.fail(situation, new TemplateException(failure.position(), failure.problem()));
        } else {
            moveOn(situation, (IterationOutcome.Continue) outcome.next());
        }
    }

    private void moveOn(Situation situation, IterationOutcome.Continue next) {
        ScenarioTemplate template = situation.template();
        AreaRegistration last = situation.registration();
        try {
            if (next.frame().end() == last.frame().end()
                    && situation.repeats() >= settings.budgets().repeats()) {
                throw new TemplateException(
                        template.processing().next().startsAt().position(),
                        "the frame's end has not moved for " + situation.repeats() + " iterations");
            }
            situation.setContext(next.context());
            while (!situation.merged().isEmpty()) {
                situation.setContext(
                        focus.merge(template, situation.merged().remove(), situation.state(), settings.budgets()));
            }
        } catch (TemplateException e) {
            situations.fail(situation, e);
            return;
        }
        situations.register(
                situation,
                new AreaRegistration(
                        last.situation(), last.iteration() + 1, next.frame(), next.locked(), next.focus()));
    }
}
