package org.fovea.replay.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A template with a plain default for each part, over a river of gauges n1 to n12. A reading above 100 raises an
 * indication, and its situation looks at one frame of 10 s.
 */
final class Draft {
    static final String KNOWLEDGE = "@prefix t: <urn:test#> . @prefix fsp: <urn:fovea:model#> .\n"
            + IntStream.rangeClosed(1, 12)
                    .mapToObj(n ->
                            "t:n%d a t:Gauge ; t:reach t:r%d ; t:limit %d ; t:next t:n%d ; fsp:providesMeasurement [ a t:Level ], [ a t:Flow ] ."
                                    .formatted(n, (n + 1) / 2, n * 10, n % 12 + 1))
                    .collect(Collectors.joining("\n"));

    /** The indicated nodes and those next to them. */
    static final String NEIGHBOURS = "from sparql \"$${{indicatedNodes}} (t:next|^t:next)? ?VALUE\"";

    private static final List<String> PHASE_2 = List.of(
            "duplicationThreshold",
            "potentialLockedArea",
            "potentialFocusArea",
            "initialTimeFrame",
            "collisions",
            "reidentify");
    private static final List<String> PHASE_3 = List.of(
            "contextInitialization",
            "preIterationProcessing",
            "IterationStreamProcessingBuilder",
            "postIterationProcessing",
            "publish",
            "terminate",
            "nextLockedArea",
            "nextFocusArea",
            "nextIterationTimeFrame",
            "split",
            "mergeSurvivor",
            "mergeFunction");

    private final Map<String, String> parts = new HashMap<>();
    private String name = "River";

    Draft() {
        watch(forEachNode(
                "$$indicationNodes",
                "when MeasurementEvent(value > 100) from entry-point \"$${{n?Level}}\" then publishIndication(\"$${{n}}\"); end",
                "indications"));
        set("duplicationThreshold", "0s");
        set("potentialLockedArea", "$$indicatedNodes");
        set("potentialFocusArea", "$$indicatedNodes");
        set("initialTimeFrame", "startsAt $$indicatedTime withDurationOf 10s");
        mvel("contextInitialization", "$$seen = [];");
        analyse(forEachNode(
                "$$focusArea",
                "when MeasurementEvent($v : value) from entry-point \"$${{n?Level}}\" then CONTEXT.addToSet(\"$$seen\", $v); end",
                "no stream manipulates context"));
        endAfter(1, "$$seen");
        set("nextLockedArea", "$$lockedArea");
        set("nextFocusArea", "$$focusArea");
        set("nextIterationTimeFrame", "startsAt $$endTime withDurationOf 10s");
    }

    static String rule(String text, String publishes) {
        return "rule [DROOLS_TEMPLATE]\n" + text + "\n[/DROOLS_TEMPLATE] publishes " + publishes + ";\n";
    }

    static String forEachNode(String nodes, String text, String publishes) {
        return "foreach " + nodes + " as $$n {\n" + rule(text, publishes) + "}\n";
    }

    Draft named(String templateName) {
        name = templateName;
        return this;
    }

    /** Sets a part to this very text: preamble, collisions, publish or terminate. */
    Draft part(String part, String text) {
        parts.put(part, text);
        return this;
    }

    Draft set(String keyword, String text) {
        return part(keyword, keyword + " " + text + ";");
    }

    Draft mvel(String keyword, String code) {
        return set(keyword, "[MVEL] " + code + " [/MVEL]");
    }

    Draft watch(String builder) {
        return part("watch", "IndicationStreamProcessingBuilder {\n" + builder + "}");
    }

    Draft analyse(String builder) {
        return part("IterationStreamProcessingBuilder", "IterationStreamProcessingBuilder {\n" + builder + "}");
    }

    Draft publish(String variables) {
        return part("publish", "publish result " + variables + " when [MVEL] true [/MVEL];");
    }

    Draft endAfter(int iterations, String result) {
        return part(
                "terminate",
                "terminate if [MVEL] $$iterationCounter >= " + iterations + " [/MVEL] with result " + result
                        + " keep area registration if [MVEL] false [/MVEL];");
    }

    /** In the spelling of the grammar. */
    String text() {
        return text(UnaryOperator.identity());
    }

    /** In the other spelling, with the statements of each block in reverse. */
    String respelt() {
        return text(statements -> {
                    Collections.reverse(statements);
                    return statements;
                })
                .replaceFirst("^name", "/* respelt */ Name")
                .replace("sparql prefix", "SPARQL prefix")
                .replaceAll("drools prefix \"(.*)\";", "DROOLS prefix [DROOLS_TEMPLATE] $1 [/DROOLS_TEMPLATE];")
                .replace("IterationProcessing", "Iteration")
                .replace("publish result", "publish interim result")
                .replace("FocusedProcessingInitialization", "FocusedSituationProcessingInitialization")
                .replace("overlap ==", "overlap =")
                .replaceAll("(?m)^}$", "}; // closed");
    }

    private String text(UnaryOperator<List<String>> order) {
        return "name \"" + name + "\";\n" + parts.getOrDefault("preamble", "")
                + "\nPossibleSituationIndication {\n$$indicationNodes from sparql \"?VALUE a t:Gauge\";\n"
                + parts.get("watch")
                + "\n}\nFocusedProcessingInitialization {\n" + block(PHASE_2, order)
                + "\n}\nFocusedSituationProcessing {\n" + block(PHASE_3, order) + "\n}\n";
    }

    private String block(List<String> names, UnaryOperator<List<String>> order) {
        return String.join(
                "\n",
                order.apply(new ArrayList<>(names.stream()
                        .filter(parts::containsKey)
                        .map(parts::get)
                        .toList())));
    }
}
