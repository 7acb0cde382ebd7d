package org.fovea.api.live;

import java.util.List;

/** Whiteboard service: says how a part is doing. Any thread; must answer at once. */
public interface HealthCheck {
    List<Finding> check();

    /** One statement, for a person. It may be shown without a login, so it holds no secret. */
    record Finding(String part, Level level, String message) {}

    /** From best to worst. */
    enum Level {
        OK,
        /** Events are taken, but something needs attention. */
        DEGRADED,
        /** Not ready. */
        DOWN
    }
}
