package org.fovea.contracts;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.fovea.api.events.EventBatch;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.model.Area;
import org.fovea.api.model.Indication;
import org.fovea.api.source.Document;
import org.fovea.api.source.SourceFile;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.template.TemplateOptions;

/** The scenario of the contracts: four pumps in a row, and a template that follows an overload along them. */
final class Pumps {
    static final String TURTLE = """
            @prefix fsp: <urn:fovea:model#> .
            @prefix t: <urn:example:pumps#> .
            t:p1 a t:Pump ; t:next t:p2 ; t:size 3 ; fsp:providesMeasurement [ a t:Load ] .
            t:p2 a t:Pump ; t:next t:p3 ; t:size 2.5 ; fsp:providesMeasurement [ a t:Load ] .
            t:p3 a t:Pump ; t:next t:p10 ; fsp:providesMeasurement [ a t:Load ] .
            t:p10 a t:Pump ; fsp:providesMeasurement [ a t:Load ] .
            """;

    static final List<String> NODES = List.of("t:p1", "t:p2", "t:p3", "t:p10");

    /** Phase 1 has two steps, and makes the reader of the interim stream before its writer. */
    static final String TEMPLATE = """
            name "overload";
            parameter $$limit = 50;
            PossibleSituationIndication {
              $$indicationNodes from sparql "?VALUE a t:Pump";
              IndicationStreamProcessingBuilder {
                foreach $$indicationNodes as $$pump {
                  rule [DROOLS_TEMPLATE]
                    when MeasurementEvent(value > $${{limit}}) from entry-point "$${{pump.mean}}"
                    then publishIndication("$${{pump}}"); end
                  [/DROOLS_TEMPLATE] publishes indications;
                  rule [DROOLS_TEMPLATE]
                    when accumulate(MeasurementEvent($load : value) over window:length(2) from entry-point "$${{pump?Load}}";
                      $mean : average($load))
                    then publish($mean); end
                  [/DROOLS_TEMPLATE] publishes stream $$pump.mean;
                }
              }
            }
            FocusedProcessingInitialization {
              duplicationThreshold 20s;
              potentialLockedArea $$indicatedNodes;
              potentialFocusArea from sparql "$${{indicatedNodes}} t:next? ?VALUE";
              initialTimeFrame startsAt $$indicatedTime withDurationOf 10s;
            }
            FocusedSituationProcessing {
              contextInitialization [MVEL] $$frames = 0; [/MVEL];
              preIteration [MVEL] $$hot = new HashSet(); [/MVEL];
              IterationStreamProcessingBuilder {
                foreach $$focusArea as $$pump {
                  rule [DROOLS_TEMPLATE]
                    when MeasurementEvent(value > $${{limit}}) from entry-point "$${{pump?Load}}"
                    then CONTEXT.addToSet("$$hot", "$${{pump}}"); end
                  [/DROOLS_TEMPLATE] publishes no stream manipulates context;
                }
              }
              postIteration [MVEL] $$frames += 1; [/MVEL];
              publish result $$hot when [MVEL] !$$hot.isEmpty() [/MVEL];
              terminate if [MVEL] $$hot.isEmpty() [/MVEL] with result $$frames;
              nextLockedArea $$hot;
              nextFocusArea from sparql "$${{hot}} t:next? ?VALUE";
              nextIterationTimeFrame startsAt $$endTime withDurationOf 10s;
              mergeFunction [MVEL] CONTEXT_B["$$frames"] += CONTEXT_A["$$frames"]; [/MVEL];
            }
            """;

    static final Knowledge KNOWLEDGE = StandardParts.knowledge().read(List.of(document("pumps.ttl", TURTLE)));

    static final ScenarioTemplate OVERLOAD = deploy(TEMPLATE);

    /** All events of the scenario come before this time. */
    static final long END = 300_000;

    private Pumps() {}

    static Document document(String name, String text) {
        return new Document(name, text.getBytes(StandardCharsets.UTF_8));
    }

    static ScenarioTemplate deploy(String text) {
        return StandardParts.templates()
                .deploy(new SourceFile("overload.sptl", text), KNOWLEDGE, TemplateOptions.DEFAULTS);
    }

    static ScenarioTemplate watchingANodeWithoutStreams() {
        return deploy(TEMPLATE.replace("?VALUE a t:Pump", "{ ?VALUE a t:Pump } UNION { t:p1 a ?VALUE }"));
    }

    static int stream(String node) {
        return KNOWLEDGE.streams().find(node, "Load");
    }

    /** Each pump reports every 5 s from time 0 on: first the given loads for some of them, and otherwise 10. */
    static EventBatch loads(Map<String, List<Integer>> given) {
        EventBatch.Builder events = new EventBatch.Builder(0);
        for (int step = 0; step * 5000L < END; step++) {
            for (String node : NODES) {
                List<Integer> loads = given.getOrDefault(node, List.of());
                events.add(step * 5000L, stream(node), step < loads.size() ? loads.get(step) : 10, null);
            }
        }
        return events.build();
    }

    /** The first pump is overloaded from 5 s to 20 s. */
    static EventBatch oneOverload() {
        return loads(Map.of("t:p1", List.of(10, 90, 90, 90, 90)));
    }

    /** Overloads come and go, so that situations start, merge and end. */
    static EventBatch randomLoads(Random random) {
        Map<String, List<Integer>> loads = new HashMap<>();
        for (String node : NODES) {
            loads.put(node, random.ints(END / 5000, 0, 75).boxed().toList());
        }
        return loads(loads);
    }

    /** Rising times up to {@link #END}, mostly on or just after the times of events. */
    static List<Long> cuts(Random random) {
        List<Long> cuts = new ArrayList<>();
        for (long time = 2500; time < END; time += 2500L * (1 + random.nextInt(8))) {
            cuts.add(time + random.nextInt(2));
        }
        cuts.add(END);
        return cuts;
    }

    static EventBatch between(EventBatch events, long from, long until) {
        return events.slice(events.indexOf(from), events.indexOf(until));
    }

    static Indication indication(String node, long time) {
        return new Indication(Area.of(node), time, time);
    }
}
