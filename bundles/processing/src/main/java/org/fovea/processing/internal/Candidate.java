package org.fovea.processing.internal;

import java.util.HashMap;
import java.util.Map;
import org.fovea.api.model.Area;
import org.fovea.api.model.Indication;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.template.ProcessingContext;
import org.fovea.api.template.RegistrationQuery;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.template.Variables;

/** The situation that an indication would start: its potential areas and initial frame. */
record Candidate(Map<String, Object> variables, TimeFrame frame, Area locked, Area focus) {
    static Candidate of(ScenarioTemplate template, Indication indication) {
        Map<String, Object> reserved = new HashMap<>(template.parameters());
        reserved.put(Variables.INDICATED_NODES, indication.nodes());
        reserved.put(Variables.INDICATED_TIME, indication.getTime());
        ProcessingContext context = new ProcessingContext(template.knowledge(), reserved, new HashMap<>());
        RegistrationQuery query = template.initialization().potential();
        Area locked = query.locked(context);
        reserved.put(Variables.POTENTIAL_LA, locked);
        Area focus = query.focus(context);
        reserved.put(Variables.POTENTIAL_FA, focus);
        TimeFrame frame = query.frame(context);
        reserved.put(Variables.INITIAL_TF, frame);
        return new Candidate(reserved, frame, locked, focus);
    }
}
