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
import org.fovea.api.template.RegistrationQuery;
import org.fovea.api.template.ScenarioTemplate;

/** Runs a round: its iterations in parallel, then their turns in order of number. */
final class Rounds {
    private final Situations situations;
    private final FocusedProcessingManager focus;
    private final Timeline timeline;
    private final ProcessingSettings settings;
    private final Activity activity;
    private final Surroundings around;

    Rounds(Situations situations, Surroundings around) {
        this.situations = situations;
        this.focus = around.focus();
        this.timeline = around.timeline();
        this.settings = around.settings();
        this.activity = around.activity();
        this.around = around;
    }

    void run(List<Situation> due, long historyStart, boolean partial, Workers workers) {
        due.forEach(situation -> situation.beginIteration(partial));
        List<FocusedProcessingManager.Begun> begun = workers.map(
                due.size(), i -> iterate(due.get(i).template(), due.get(i).state(), historyStart));
        Turns turns = new Turns(situations, around);
        try {
            for (int i = 0; i < due.size(); i++) {
                turns.add(due.get(i), begun.get(i).outcome());
            }
        } catch (RuntimeException e) {
            begun.forEach(FocusedProcessingManager.Begun::abandon);
            throw e;
        }
        turns.takeAll();
    }

    private FocusedProcessingManager.Begun iterate(ScenarioTemplate template, SituationState state, long historyStart) {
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
            return () -> new IterationOutcome(
                    List.of(), new IterationOutcome.Fail(query.startsAt().position(), problem), List.of(), null);
        }
        StreamCatalog catalog = template.knowledge().streams();
        int[] streams = registration.focus().stream()
                .flatMap(node -> catalog.streamsOf(node).stream())
                .mapToInt(Integer::intValue)
                .toArray();
        long from = Math.max(
                Math.min(historyStart, timeline.keptFrom()),
                frame.start() - template.processing().lookBack().toMillis());
        EventBatch readings = timeline.read(streams, new TimeFrame(from, frame.end()));
        around.observers().forEach(observer -> observer.examined(new TimeFrame(from, frame.end()), readings));
        EventBatch events = timeline.derived().mixInto(readings, template, frame, registration.focus());
        return focus.begin(
                template,
                new Iteration(
                        state, events, settings.budgets(), settings.traced().contains(registration.situation())));
    }
}
