package org.fovea.processing.internal;

import java.util.HashMap;
import java.util.Map;
import org.fovea.api.model.Area;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.Indication;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.processing.IterationOutcome;
import org.fovea.api.template.ProcessingContext;
import org.fovea.api.template.RegistrationQuery;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.template.Variables;

/** The situation that an indication or a split would start: its potential areas and initial frame. */
record Candidate(Map<String, Object> variables, TimeFrame frame, Area locked, Area focus) {
    static Candidate of(ScenarioTemplate template, Indication indication) {
        Map<String, Object> reserved = indicated(template, indication);
        ProcessingContext context = new ProcessingContext(template.knowledge(), reserved, new HashMap<>());
        context.useModels(template.functions().modelsAt(indication.raisedAt()));
        RegistrationQuery query = template.initialization().potential();
        Area locked = query.locked(context);
        reserved.put(Variables.POTENTIAL_LA, locked);
        Area focus = query.focus(context);
        reserved.put(Variables.POTENTIAL_FA, focus);
        TimeFrame frame = query.frame(context);
        reserved.put(Variables.INITIAL_TF, frame);
        return new Candidate(reserved, frame, locked, focus);
    }

    /** A part that is split off, under the indication that started its parent. */
    static Candidate of(ScenarioTemplate template, Indication indication, IterationOutcome.Continue part) {
        Map<String, Object> reserved = indicated(template, indication);
        reserved.put(Variables.POTENTIAL_LA, part.locked());
        reserved.put(Variables.POTENTIAL_FA, part.focus());
        reserved.put(Variables.INITIAL_TF, part.frame());
        return new Candidate(reserved, part.frame(), part.locked(), part.focus());
    }

    AreaRegistration request(int situation, int iteration) {
        return new AreaRegistration(situation, iteration, frame, locked, focus);
    }

    private static Map<String, Object> indicated(ScenarioTemplate template, Indication indication) {
        Map<String, Object> reserved = new HashMap<>(template.parameters());
        reserved.put(Variables.INDICATED_NODES, indication.nodes());
        reserved.put(Variables.INDICATED_TIME, indication.getTime());
        return reserved;
    }
}
