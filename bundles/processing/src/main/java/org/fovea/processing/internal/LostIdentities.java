package org.fovea.processing.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.fovea.api.processing.LostSituation;
import org.fovea.api.processing.SituationState;
import org.fovea.api.results.Output;
import org.fovea.api.template.IdentityRules;
import org.jspecify.annotations.Nullable;

/** The ended situations of one template that it may yet recognise. */
final class LostIdentities {
    private static final int MOST = 1_000;
    private static final Set<Output.Result.Type> REMEMBERED =
            Set.of(Output.Result.Type.MERGED, Output.Result.Type.FINAL, Output.Result.Type.FALSE);

    private final List<LostSituation> lost;
    private final Surroundings around;

    LostIdentities(List<LostSituation> saved, Surroundings around) {
        this.lost = new ArrayList<>(saved);
        this.around = around;
    }

    void remember(Situation situation, Output.Result ending) {
        IdentityRules.Reidentification rule = situation.template().identity().reidentification();
        if (rule == null || !REMEMBERED.contains(ending.type()) || !situation.hasContext()) {
            return;
        }
        forgetOld();
        if (lost.size() == MOST) {
            lost.remove(0);
        }
        lost.add(new LostSituation(
                situation.version().id(),
                situation.state(),
                ending.type(),
                ending.into(),
                ending.sequence(),
                around.timeline().now() + rule.within().toMillis()));
    }

    /**
     * The one that the template takes a candidate for, which is then no longer lost. Throws a TemplateException.
     *
     * @param part the candidate's variables, if it was split off
     */
    @Nullable
    LostSituation reclaim(Version version, Candidate candidate, @Nullable SituationState part) {
        forgetOld();
        // Another version's context may mean anything to this one.
        List<LostSituation> own =
                lost.stream().filter(one -> one.version().equals(version.id())).toList();
        if (own.isEmpty()) {
            return null;
        }
        Optional<LostSituation> found = around.focus()
                .reidentify(
                        version.template(),
                        candidate.variables(),
                        part,
                        own,
                        around.settings().budgets());
        found.ifPresent(former -> lost.removeIf(one -> one.number() == former.number()));
        return found.orElse(null);
    }

    /** In order of ending. */
    List<LostSituation> snapshot() {
        return List.copyOf(lost);
    }

    private void forgetOld() {
        lost.removeIf(one -> one.until() < around.timeline().now());
    }
}
