package org.fovea.eml.internal.filter;

import java.util.Map;
import org.fovea.eml.internal.event.Match;

/**
 * What a filter can see.
 *
 * @param parameters those of generic views that have been set
 * @param time the clock
 */
public record Scope(Match match, long viewCount, Map<String, Object> parameters, long time, Problems problems) {
    static boolean isViewCount(String path) {
        return path.equals("VIEW_COUNT") || path.endsWith("/VIEW_COUNT");
    }
}
