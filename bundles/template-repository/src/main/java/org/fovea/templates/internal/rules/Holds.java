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

    public static final Map<String, Holds> RESERVED = Map.of(
            Variables.INDICATION_NODES, NODES,
            Variables.INDICATED_NODES, NODES,
            Variables.FOCUS_AREA, NODES,
            Variables.LOCKED_AREA, NODES,
            Variables.INDICATIONS, LIST,
            Variables.ITERATION_COUNTER, COUNT,
            Variables.INDICATED_TIME, TIME,
            Variables.TIME_FRAME, FRAME,
            Variables.START_TIME, TIME,
            Variables.END_TIME, TIME);
}
