package org.fovea.focus.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.fovea.api.processing.Budgets;
import org.fovea.api.processing.LostSituation;
import org.fovea.api.processing.SituationState;
import org.fovea.api.source.TemplateException;
import org.fovea.api.template.Expression;
import org.fovea.api.template.ProcessingContext;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.template.Variables;
import org.jspecify.annotations.Nullable;

/** Runs the functions that choose between situations. Each answers with one of the maps that it is shown. */
final class IdentityFunctions {
    private final ScenarioTemplate template;
    private final PlainData data;

    IdentityFunctions(ScenarioTemplate template, Budgets budgets) {
        this.template = template;
        this.data = new PlainData(template.functions(), budgets);
    }

    boolean survives(Expression function, SituationState requester, SituationState rival) {
        List<ContextView> both = List.of(view(requester), view(rival));
        Map<String, Object> reserved = new HashMap<>(template.parameters());
        reserved.put(Variables.CONTEXT_A, both.get(0));
        reserved.put(Variables.CONTEXT_B, both.get(1));
        return function.evaluate(context(reserved), answer -> placeOf(answer, both, "CONTEXT_A or CONTEXT_B") == 0);
    }

    Optional<LostSituation> reidentify(
            Expression function,
            Map<String, Object> candidate,
            @Nullable SituationState part,
            List<LostSituation> lost) {
        List<ContextView> views = lost.stream().map(this::view).toList();
        Map<String, Object> reserved = new HashMap<>(candidate);
        reserved.put(Variables.LOST_SITUATIONS, views);
        reserved.put(
                Variables.SPLIT_CONTEXT, part == null ? new ContextView(Map.of(), Map.of(), data, false) : view(part));
        return function.evaluate(context(reserved), answer -> {
            if (answer == null) {
                return Optional.empty();
            }
            int place = placeOf(answer, views, "one of $$lostSituations, or null");
            return Optional.of(lost.get(place).withContext(views.get(place).freeze()));
        });
    }

    private ProcessingContext context(Map<String, Object> reserved) {
        return new ProcessingContext(template.knowledge(), reserved, new HashMap<>());
    }

    private ContextView view(LostSituation lost) {
        Map<String, Object> reserved = IterationContext.reserved(template, lost.last());
        reserved.put(Variables.ENDING, lost.ending().name().toLowerCase(Locale.ROOT));
        reserved.put(Variables.MERGED_INTO, Objects.requireNonNullElse(lost.into(), 0));
        return new ContextView(reserved, lost.last().context(), data, true);
    }

    private ContextView view(SituationState state) {
        return new ContextView(IterationContext.reserved(template, state), state.context(), data, false);
    }

    @SuppressWarnings("ReferenceEquality") // Two situations may hold equal variables.
    private static int placeOf(@Nullable Object answer, List<ContextView> choices, String expected) {
        return IntStream.range(0, choices.size())
                .filter(place -> choices.get(place) == answer)
                .findFirst()
                .orElseThrow(() -> new TemplateException("this function must give " + expected + ", but gave "
                        + (answer instanceof Map ? "another map" : answer)));
    }
}
