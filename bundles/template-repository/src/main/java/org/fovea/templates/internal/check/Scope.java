package org.fovea.templates.internal.check;

import java.util.Arrays;
import java.util.Set;
import org.fovea.api.template.Variables;
import org.fovea.templates.internal.syntax.Kind;
import org.fovea.templates.internal.syntax.Section;

/** The places in a template that differ in which variables the runtime sets. */
enum Scope {
    NODE_QUERY(),
    INDICATION(Variables.INDICATION_NODES),
    INITIALIZATION(Variables.INDICATED_NODES, Variables.INDICATED_TIME),
    COLLISION(
            Variables.INDICATED_NODES,
            Variables.INDICATED_TIME,
            Variables.COLLISIONS,
            Variables.POTENTIAL_LA,
            Variables.POTENTIAL_FA,
            Variables.INITIAL_TF),
    REIDENTIFICATION(
            Variables.INDICATED_NODES,
            Variables.INDICATED_TIME,
            Variables.POTENTIAL_LA,
            Variables.POTENTIAL_FA,
            Variables.INITIAL_TF,
            Variables.LOST_SITUATIONS,
            Variables.SPLIT_CONTEXT),
    ITERATION(
            Variables.INDICATED_NODES,
            Variables.INDICATED_TIME,
            Variables.FOCUS_AREA,
            Variables.LOCKED_AREA,
            Variables.TIME_FRAME,
            Variables.START_TIME,
            Variables.END_TIME,
            Variables.INDICATIONS,
            Variables.ITERATION_COUNTER,
            Variables.SITUATION_NUMBER),
    SURVIVOR(),
    MERGE();

    @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
    private final Set<String> reserved;

    Scope(String... reserved) {
        this.reserved = Set.of(reserved);
    }

    static Scope of(Kind kind) {
        return switch (kind) {
            case INDICATION_NODES -> NODE_QUERY;
            case INDICATION_BUILDER -> INDICATION;
            case PARTIAL_LA_COLLISION, FA_COLLISION -> COLLISION;
            case MERGE_FUNCTION -> MERGE;
            case MERGE_SURVIVOR -> SURVIVOR;
            case REIDENTIFY -> REIDENTIFICATION;
            default -> kind.section() == Section.INITIALIZATION ? INITIALIZATION : ITERATION;
        };
    }

    static boolean isReservedAnywhere(String name) {
        return Arrays.stream(values()).anyMatch(scope -> scope.reserved.contains(name));
    }

    Set<String> reserved() {
        return reserved;
    }
}
