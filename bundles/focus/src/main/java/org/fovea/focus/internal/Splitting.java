package org.fovea.focus.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fovea.api.model.NaturalOrder;
import org.fovea.api.processing.Iteration;
import org.fovea.api.processing.IterationOutcome;
import org.fovea.api.source.TemplateException;
import org.fovea.api.template.IdentityRules;
import org.fovea.api.template.ScenarioTemplate;
import org.jspecify.annotations.Nullable;

/** Works out the parts that an iteration splits off: each a copy of the context, with a request of its own. */
final class Splitting {
    /** Each part is a copy of the whole context. */
    private static final int MOST_PARTS = 1_000;

    private final ScenarioTemplate template;
    private final Iteration iteration;
    private final PlainData data;

    Splitting(ScenarioTemplate template, Iteration iteration, PlainData data) {
        this.template = template;
        this.iteration = iteration;
        this.data = data;
    }

    /**
     * In the order of the statements, and then of their members.
     *
     * @param variables those of the context
     */
    List<IterationOutcome.Continue> parts(IterationContext context, Map<String, @Nullable Object> variables) {
        List<IterationOutcome.Continue> parts = new ArrayList<>();
        for (IdentityRules.Split split : template.identity().splits()) {
            List<?> members = split.members().evaluate(context, Splitting::members);
            if (parts.size() + members.size() > MOST_PARTS) {
                throw new TemplateException(
                        split.members().position(), "an iteration may split off at most " + MOST_PARTS + " parts");
            }
            members.forEach(member -> parts.add(part(split, member, variables)));
        }
        return parts;
    }

    private IterationOutcome.Continue part(
            IdentityRules.Split split, @Nullable Object member, Map<String, @Nullable Object> original) {
        try {
            Map<String, @Nullable Object> variables = data.thaw(data.freeze(original));
            IterationContext context = new IterationContext(template, iteration, variables);
            boolean shadows = variables.containsKey(split.variable());
            Object outer =
                    variables.put(split.variable(), data.thaw(split.variable(), data.freeze(split.variable(), member)));
            split.function().evaluate(context);
            if (shadows) {
                variables.put(split.variable(), outer);
            } else {
                variables.remove(split.variable());
            }
            return context.nextRequest(template.processing().next(), data);
        } catch (TemplateException e) {
            throw TemplateException.at(split.function().position(), e);
        }
    }

    /** As a builder's loop takes them. */
    private static List<?> members(@Nullable Object value) {
        if (value == null) {
            return List.of();
        }
        if (!(value instanceof Collection<?> many)) {
            return value instanceof Object[] array ? Arrays.asList(array) : List.of(value);
        }
        List<@Nullable Object> members = new ArrayList<>(many);
        if (value instanceof Set<?>) {
            members.sort(NaturalOrder::compareValues);
        }
        return members;
    }
}
