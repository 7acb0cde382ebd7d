package org.fovea.processing.internal;

import java.util.List;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.Indication;
import org.fovea.api.processing.IterationOutcome;
import org.fovea.api.processing.LostSituation;
import org.fovea.api.processing.SituationState;
import org.fovea.api.results.Output;
import org.fovea.api.results.ResultReceiver;
import org.fovea.api.source.TemplateException;
import org.jspecify.annotations.Nullable;

/** How situations begin: by an indication or a split, and under a new number or a lost one. */
final class Starts {
    private final Situations situations;
    private final ResultReceiver out;

    Starts(Situations situations, ResultReceiver out) {
        this.situations = situations;
        this.out = out;
    }

    /** Starts one on nodes that no one has locked, anew or as the lost one that it is, and returns its number. */
    int start(Version version, Indication indication, Candidate candidate, @Nullable LostSituation former) {
        return situations.admit(
                former == null
                        ? new Situation(version, candidate.request(situations.nextNumber(), 1), indication)
                        : resumed(version, former, indication, candidate, null));
    }

    /** Starts a part of a situation, unless a live one holds some of its nodes, and so follows it already. */
    void splitOff(Situation parent, IterationOutcome.Continue part) {
        if (!parent.leavesInputFor(part.frame())
                || situations.inTheWay(part).findAny().isPresent()) {
            return;
        }
        SituationState whole = parent.state();
        Indication indication = whole.indications().get(0);
        Candidate candidate = Candidate.of(parent.template(), indication, part);
        LostSituation former;
        try {
            former = situations
                    .lost()
                    .reclaim(
                            parent.version(),
                            candidate,
                            new SituationState(whole.registration(), whole.indications(), part.context()));
        } catch (TemplateException e) {
            out.receive(Output.Problem.of(
                    parent.template(), 3, whole.registration().frame().end(), e));
            return;
        }
        if (former != null) {
            situations.admit(resumed(parent.version(), former, indication, candidate, parent));
            return;
        }
        AreaRegistration first =
                candidate.request(situations.nextNumber(), whole.registration().iteration() + 1);
        situations.admit(new Situation(
                parent.version(),
                new SituationState(first, List.of(indication), part.context()),
                parent.repeatsBefore(part.frame()),
                0,
                new Output.Result.Origin(part.frame().start(), parent.number(), false)));
    }

    private Situation resumed(
            Version version,
            LostSituation former,
            Indication indication,
            Candidate candidate,
            @Nullable Situation parent) {
        AreaRegistration last = former.last().registration();
        situations.releaseRemains(last.situation());
        return new Situation(
                version,
                new SituationState(
                        candidate.request(last.situation(), last.iteration() + 1),
                        List.of(indication),
                        former.last().context()),
                parent == null ? 0 : parent.repeatsBefore(candidate.frame()),
                former.results(),
                new Output.Result.Origin(candidate.frame().start(), parent == null ? null : parent.number(), true));
    }
}
