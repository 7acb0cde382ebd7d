package org.fovea.focus.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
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
        List<ContextView> both = List.of(view(requester, Map.of()), view(rival, Map.of()));
        Map<String, Object> reserved = new HashMap<>(template.parameters());
        reserved.put(Variables.CONTEXT_A, both.get(0));
        reserved.put(Variables.CONTEXT_B, both.get(1));
        return choice(function, reserved, answer -> placeOf(answer, both, "CONTEXT_A or CONTEXT_B")) == 0;
    }

    int reidentify(
            Expression function,
            Map<String, Object> candidate,
            @Nullable SituationState part,
            List<LostSituation> lost) {
        List<ContextView> views = lost.stream().map(this::view).toList();
        Map<String, Object> reserved = new HashMap<>(candidate);
        reserved.put(Variables.LOST_SITUATIONS, views);
        reserved.put(
                Variables.SPLIT_CONTEXT,
                part == null ? new ContextView(Map.of(), Map.of(), data) : view(part, Map.of()));
        return choice(
                function,
                reserved,
                answer -> answer == null ? -1 : placeOf(answer, views, "one of $$lostSituations, or null"));
    }

    private int choice(Expression function, Map<String, Object> reserved, Function<@Nullable Object, Integer> place) {
        return function.evaluate(new ProcessingContext(template.knowledge(), reserved, new HashMap<>()), place);
    }

    private ContextView view(LostSituation lost) {
        return view(
                lost.last(),
                Map.of(
                        Variables.ENDING,
                        lost.ending().name().toLowerCase(Locale.ROOT),
                        Variables.MERGED_INTO,
                        Objects.requireNonNullElse(lost.into(), 0)));
    }

    private ContextView view(SituationState state, Map<String, Object> more) {
        Map<String, Object> reserved = IterationContext.reserved(template, state);
        reserved.putAll(more);
        return new ContextView(reserved, state.context(), data);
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
