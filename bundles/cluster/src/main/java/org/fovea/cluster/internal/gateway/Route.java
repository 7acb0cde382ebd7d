package org.fovea.cluster.internal.gateway;

import java.lang.reflect.Method;
import org.fovea.cluster.internal.Role;
import org.jspecify.annotations.Nullable;

/**
 * Where a gateway takes a call.
 *
 * @param toAll whether every coordinator gets it; otherwise the first does
 * @param role the one that the gateway needs for it
 * @param makesOutput whether its caller expects to find the output that it causes
 */
record Route(Lane lane, boolean toAll, @Nullable Role role, boolean makesOutput) {
    static Route of(Method method) {
        return switch (method.getName()) {
            case "submit", "reportBacklog", "endSource" -> new Route(Lane.INTAKE, true, Role.EVENT_STREAMS, false);
            case "advanceTo" -> new Route(Lane.INTAKE, true, Role.EVENT_STREAMS, true);
            case "putKnowledge", "removeKnowledge" -> new Route(Lane.CHANGES, true, Role.KNOWLEDGE, false);
            case "putTemplate", "put" -> new Route(Lane.CHANGES, false, Role.TEMPLATES, false);
            case "removeTemplate", "remove" -> new Route(Lane.CHANGES, true, Role.TEMPLATES, true);
            case "tell" -> new Route(Lane.CHANGES, false, null, true);
            case "close" -> new Route(Lane.CHANGES, true, null, true);
            case "acknowledge", "mute", "unmute" -> new Route(Lane.CHANGES, true, null, false);
            case "templates", "template", "situations", "situation", "areas", "list", "find", "source" ->
                new Route(Lane.QUESTIONS, true, null, false);
            default -> new Route(Lane.QUESTIONS, false, null, false);
        };
    }
}
