package org.fovea.processing.internal;

import org.fovea.api.model.Indication;
import org.fovea.api.processing.LostSituation;
import org.fovea.api.results.Output;
import org.fovea.api.results.Output.Classified.Classification;
import org.fovea.api.results.ResultReceiver;
import org.fovea.api.source.TemplateException;
import org.fovea.api.template.ScenarioTemplate;
import org.jspecify.annotations.Nullable;

/** Phase 2: gives each indication exactly one classification, and acts on it. */
final class IndicationClassifier {
    private final Version version;
    private final ScenarioTemplate template;

    private final Situations situations;
    private final Starts starts;
    private final Duplicates duplicates;
    private final Mutes mutes;
    private final ResultReceiver out;
    private final CollisionHandling collisions;

    IndicationClassifier(Version version, Situations situations, Duplicates duplicates, Surroundings around) {
        this.version = version;
        this.template = version.template();

        this.situations = situations;
        this.starts = new Starts(situations, around.out());
        this.duplicates = duplicates;
        this.mutes = around.mutes();
        this.out = around.out();
        this.collisions = new CollisionHandling(template);
    }

    void classify(Indication indication) {
        // Ahead of the duplicates, so that a fault that outlasts the maintenance is raised as soon as that ends.
        if (mutes.cover(indication, template.knowledge())) {
            report(indication, Classification.IGNORED, null, Actions.none("its nodes are muted"));
            return;
        }
        if (duplicates.isDuplicate(indication, template.initialization().duplicationThreshold())) {
            report(indication, Classification.DUPLICATE, null, Actions.none(null));
            return;
        }
        Candidate candidate;
        Actions actions;
        LostSituation lost;
        try {
            candidate = Candidate.of(template, indication);
            actions = collisions.assignActions(
                    candidate,
                    situations.registry().collisions(candidate.locked(), candidate.frame()),
                    indication.raisedAt());
            lost = actions.startNew() ? situations.lost().reclaim(version, candidate, null) : null;
        } catch (TemplateException e) {
            Output.Problem problem = Output.Problem.of(template, 2, indication.raisedAt(), e);
            out.receive(problem);
            report(indication, Classification.IGNORED, null, Actions.none(problem.message()));
            return;
        }
        actions.addTo().forEach(number -> situations.join(number, indication));
        if (actions.startNew()) {
            report(indication, Classification.NEW, starts.start(version, indication, candidate, lost), actions);
        } else {
            report(
                    indication,
                    actions.addTo().isEmpty() ? Classification.IGNORED : Classification.ADDITIONAL,
                    null,
                    actions);
        }
    }

    private void report(
            Indication indication, Classification classification, @Nullable Integer started, Actions actions) {
        String reason = classification == Classification.IGNORED ? actions.whyNot() : null;
        out.receive(
                new Output.Classified(template.name(), indication, classification, started, actions.addTo(), reason));
    }
}
