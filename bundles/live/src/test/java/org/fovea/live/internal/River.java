package org.fovea.live.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.fovea.api.live.Deployments;
import org.fovea.api.live.HealthCheck;
import org.fovea.api.results.Log;
import org.fovea.api.source.Document;

/** Gauges, and a template in which a level above 100 starts a situation that lasts until the level is 0. */
public final class River {
    public static final String TEXT = """
            name "River";
            PossibleSituationIndication {
              $$indicationNodes from sparql "?VALUE a t:Gauge";
              IndicationStreamProcessingBuilder {
                foreach $$indicationNodes as $$n {
                  rule [DROOLS_TEMPLATE]
                    when MeasurementEvent(value > 100) from entry-point "$${{n?Level}}"
                    then publishIndication("$${{n}}"); end
                  [/DROOLS_TEMPLATE] publishes indications;
                }
              }
            }
            FocusedProcessingInitialization {
              duplicationThreshold 0s;
              potentialLockedArea $$indicatedNodes;
              potentialFocusArea $$indicatedNodes;
              initialTimeFrame startsAt $$indicatedTime withDurationOf 10s;
            }
            FocusedSituationProcessing {
              contextInitialization [MVEL] $$seen = []; $$by = "first"; [/MVEL];
              preIterationProcessing [MVEL] $$by = "first"; [/MVEL];
              IterationStreamProcessingBuilder {
                foreach $$focusArea as $$n {
                  rule [DROOLS_TEMPLATE]
                    when MeasurementEvent($v : value) from entry-point "$${{n?Level}}"
                    then CONTEXT.addToSet("$$seen", $v); end
                  [/DROOLS_TEMPLATE] publishes no stream manipulates context;
                }
              }
              terminate if [MVEL] $$seen.contains(0.0) [/MVEL] with result $$seen, $$by
                keep area registration if [MVEL] false [/MVEL];
              nextLockedArea $$lockedArea;
              nextFocusArea $$focusArea;
              nextIterationTimeFrame startsAt $$endTime withDurationOf 10s;
            }
            """;

    private River() {}

    public static Document knowledge(int... gauges) {
        return Rig.document(
                "river.ttl",
                Arrays.stream(gauges)
                        .mapToObj("t:n%d a t:Gauge ; fsp:providesMeasurement [ a t:Level ] ."::formatted)
                        .collect(Collectors.joining(
                                "\n", "@prefix t: <urn:test#> . @prefix fsp: <urn:fovea:model#> .\n", "")));
    }

    public static void deploy(Rig rig) {
        rig.deployments().putKnowledge(knowledge(1, 2, 3), "test");
        put(rig, "river.sptl", TEXT);
    }

    public static Deployments.Template put(Rig rig, String name, String text) {
        return rig.deployments().putTemplate(Rig.document(name, text), Map.of(), "test");
    }

    /** Events are written as {@code time node value}, with commas between. */
    public static String rows(String events) {
        return Arrays.stream(events.split(","))
                .map(event -> event.strip().split(" "))
                .map(cells -> String.join(",", cells[0], cells[1], "Level", cells[2]))
                .collect(Collectors.joining("\n"));
    }

    /** Sends events, and does the work up to a time in seconds. */
    public static void feed(Rig rig, String events, long until) {
        assertThat(rig.send("river", null, rows(events)).setAside()).isZero();
        rig.intake().advanceTo(until * 1000);
    }

    /** Each as its id, type and whatever follows its frame. */
    public static List<String> results(Rig rig) {
        return rig.lines(Log.RESULTS).stream()
                .map(line -> line.replaceAll("\\{\"id\":\"(.*?)\".*\"type\":\"(\\w+)\".*\"values\":(.*)}", "$1 $2 $3")
                        .replace("\"", ""))
                .toList();
    }

    public static List<String> health(Rig rig) {
        return rig.health().check().stream()
                .filter(finding -> finding.level() != HealthCheck.Level.OK)
                .map(finding -> finding.level() + " " + finding.message())
                .toList();
    }
}
