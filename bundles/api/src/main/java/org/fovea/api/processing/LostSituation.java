package org.fovea.api.processing;

import java.util.Map;
import org.fovea.api.results.Output;
import org.jspecify.annotations.Nullable;

/**
 * An ended situation whose identity can still be handed back.
 *
 * @param version that of its template
 * @param last its context, with the reserved variables of its last iteration
 * @param into the survivor, if merged
 * @param results how many it has published
 * @param until the schedule's time after which it is forgotten
 */
public record LostSituation(
        String version,
        SituationState last,
        Output.Result.Type ending,
        @Nullable Integer into,
        int results,
        long until) {
    public int number() {
        return last.registration().situation();
    }

    public LostSituation withContext(Map<String, @Nullable Object> context) {
        return new LostSituation(
                version,
                new SituationState(last.registration(), last.indications(), context),
                ending,
                into,
                results,
                until);
    }
}
