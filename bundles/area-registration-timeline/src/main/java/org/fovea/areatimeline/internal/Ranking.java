package org.fovea.areatimeline.internal;

import java.util.List;
import java.util.Map;
import org.fovea.api.live.HealthCheck;

/** The service's ranking, and what was wrong with its setting. */
record Ranking(int value, List<HealthCheck.Finding> findings) {
    /** Below the registry that is indexed by node, which has 0. */
    private static final int DEFAULT = -10;

    private static final String KEY = "service.ranking";

    static Ranking of(Map<String, Object> settings) {
        String written = String.valueOf(settings.getOrDefault(KEY, DEFAULT)).strip();
        try {
            return new Ranking(Integer.parseInt(written), List.of());
        } catch (NumberFormatException e) {
            String message = KEY + " in " + RankedOffer.PID + " must be a whole number, but is '" + written
                    + "'; using " + DEFAULT;
            return new Ranking(
                    DEFAULT,
                    List.of(new HealthCheck.Finding("area registration", HealthCheck.Level.DEGRADED, message)));
        }
    }
}
