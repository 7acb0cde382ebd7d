package org.fovea.templates.internal.rules;

import java.util.Map;
import org.fovea.api.template.Variables;

/** What is known of a variable before anything runs. */
public enum Holds {
    NODE,
    NODES,
    /** What a query gave: a set, perhaps of just one number or text. */
    ANSWER,
    LIST,
    COUNT,
    TIME,
    FRAME,
    ANYTHING;

    public static final Map<String, Holds> RESERVED = Map.ofEntries(
            Map.entry(Variables.INDICATION_NODES, NODES),
            Map.entry(Variables.INDICATED_NODES, NODES),
            Map.entry(Variables.FOCUS_AREA, NODES),
            Map.entry(Variables.LOCKED_AREA, NODES),
            Map.entry(Variables.INDICATIONS, LIST),
            Map.entry(Variables.ITERATION_COUNTER, COUNT),
            Map.entry(Variables.SITUATION_NUMBER, COUNT),
            Map.entry(Variables.INDICATED_TIME, TIME),
            Map.entry(Variables.TIME_FRAME, FRAME),
            Map.entry(Variables.START_TIME, TIME),
            Map.entry(Variables.END_TIME, TIME));
}
