package org.fovea.rules.model;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A decision graph, for drawing.
 *
 * @param infrastructural whether it is a rule definition, not a pattern definition
 * @param line where it starts in the file; 0 if it is ready-made
 * @param window as written; null if it is unlimited
 * @param components each after those that it depends on
 */
public record Graph(
        String id,
        String name,
        boolean infrastructural,
        int line,
        @Nullable String correlation,
        @Nullable String window,
        List<Component> components) {

    /**
     * One rule component.
     *
     * @param kind {@code condition}, {@code case}, {@code timer}, {@code scheduler}, {@code response}, {@code signal},
     *     {@code entityAction}, {@code entityCondition} or {@code subPattern}
     * @param settings as written, but for its edges
     */
    public record Component(
            String id,
            String kind,
            Map<String, @Nullable Object> settings,
            List<InputPort> inputs,
            List<String> outputs) {}

    /** Its name is {@code after}, {@code start} or {@code stop}; its connective {@code and}, {@code or} or {@code xor}. */
    public record InputPort(String name, String connective, List<Edge> edges) {}

    /** A precondition: the output port that it comes from. */
    public record Edge(String component, String port) {}
}
