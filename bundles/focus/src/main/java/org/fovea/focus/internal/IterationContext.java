package org.fovea.focus.internal;

import java.util.HashMap;
import java.util.Map;
import org.fovea.api.events.EventBatch;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.model.Area;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.Indication;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.model.Window;
import org.fovea.api.processing.Iteration;
import org.fovea.api.processing.IterationOutcome;
import org.fovea.api.processing.SituationState;
import org.fovea.api.source.TemplateException;
import org.fovea.api.template.ProcessingContext;
import org.fovea.api.template.RegistrationQuery;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.template.Variables;
import org.jspecify.annotations.Nullable;

/** {@code CONTEXT} during an iteration. Public, since MVEL calls it by reflection. */
public final class IterationContext extends ProcessingContext {
    private final AreaRegistration registration;
    private final Map<String, @Nullable Object> variables;
    private final StreamCatalog streams;
    private final EventBatch events;
    private @Nullable Map<Integer, Window> readings;

    IterationContext(ScenarioTemplate template, Iteration iteration, Map<String, @Nullable Object> variables) {
        super(template.knowledge(), reserved(template, iteration.state()), variables);
        this.registration = iteration.state().registration();
        this.variables = variables;
        this.streams = template.knowledge().streams();
        this.events = iteration.events();
    }

    static Map<String, Object> reserved(ScenarioTemplate template, SituationState state) {
        AreaRegistration registration = state.registration();
        Indication first = state.indications().get(0);
        Map<String, Object> reserved = new HashMap<>(template.parameters());
        reserved.put(Variables.FOCUS_AREA, registration.focus());
        reserved.put(Variables.LOCKED_AREA, registration.locked());
        reserved.put(Variables.TIME_FRAME, registration.frame());
        reserved.put(Variables.START_TIME, registration.frame().getStartTime());
        reserved.put(Variables.END_TIME, registration.frame().getEndTime());
        reserved.put(Variables.ITERATION_COUNTER, registration.iteration());
        reserved.put(Variables.SITUATION_NUMBER, registration.situation());
        reserved.put(Variables.INDICATIONS, state.indications());
        reserved.put(Variables.INDICATED_NODES, first.nodes());
        reserved.put(Variables.INDICATED_TIME, first.getTime());
        return reserved;
    }

    /** The next areas and frame as these variables give them, and the variables as they are stored. */
    IterationOutcome.Continue nextRequest(RegistrationQuery query, PlainData data) {
        Area locked = query.locked(this);
        Area focus = query.focus(this);
        TimeFrame frame = query.frame(this);
        if (frame.end() < registration.frame().end()) {
            throw new TemplateException(
                    query.startsAt().position(),
                    "the next frame " + frame + " ends before this one, " + registration.frame());
        }
        return new IterationOutcome.Continue(frame, locked, focus, data.freeze(variables));
    }

    @Override
    public Window readings(String node, String measurement) {
        if (!registration.focus().contains(node)) {
            throw new TemplateException("cannot read " + node + ": it is not in the focus area");
        }
        int stream = streams.find(node, measurement);
        if (stream == StreamCatalog.NONE) {
            throw new TemplateException(node + " provides no measurement " + measurement);
        }
        if (readings == null) {
            int[] inFocus = registration.focus().stream()
                    .flatMap(member -> streams.streamsOf(member).stream())
                    .mapToInt(Integer::intValue)
                    .sorted()
                    .distinct()
                    .toArray();
            readings = Readings.byStream(events, inFocus);
        }
        return readings.getOrDefault(stream, Readings.NONE);
    }
}
