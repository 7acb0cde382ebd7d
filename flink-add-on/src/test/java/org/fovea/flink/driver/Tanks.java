package org.fovea.flink.driver;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fovea.api.events.EventBatch;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.source.Document;
import org.fovea.api.source.SourceFile;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.template.TemplateOptions;
import org.fovea.contracts.StandardParts;

/** Twelve tanks, with rules whose firings depend on what their windows hold. */
final class Tanks {
    static final int COUNT = 12;
    static final long STEP = 10_000;

    private static final Knowledge KNOWLEDGE = StandardParts.knowledge()
            .read(List.of(new Document(
                    "tanks.ttl",
                    IntStream.range(0, COUNT)
                            .mapToObj("t:t%d a t:Tank ; fsp:providesMeasurement [ a t:Level ] .\n"::formatted)
                            .collect(Collectors.joining(
                                    "", "@prefix fsp: <urn:fovea:model#> . @prefix t: <urn:example:tanks#> .\n", ""))
                            .getBytes(StandardCharsets.UTF_8))));

    private static final String TEMPLATE = """
            name "%s";
            PossibleSituationIndication {
              $$indicationNodes from sparql "?VALUE a t:Tank";
              IndicationStreamProcessingBuilder {
                foreach $$indicationNodes as $$tank {
                  rule [DROOLS_TEMPLATE]
                    when accumulate(MeasurementEvent($level : value) over window:time(45s) from entry-point "$${{tank?Level}}";
                      $mean : average($level); $mean > 51)
                    then %s end
                  [/DROOLS_TEMPLATE] publishes indications;
                }
              }
            }
            FocusedProcessingInitialization {
              duplicationThreshold 20s;
              potentialLockedArea $$indicatedNodes;
              potentialFocusArea $$indicatedNodes;
              initialTimeFrame startsAt $$indicatedTime withDurationOf 10s;
            }
            FocusedSituationProcessing {
              IterationStreamProcessingBuilder {}
              terminate if [MVEL] true [/MVEL] with result $$endTime;
              nextLockedArea $$lockedArea;
              nextFocusArea $$focusArea;
              nextIterationTimeFrame startsAt $$endTime withDurationOf 10s;
            }
            """;

    private Tanks() {}

    static ScenarioTemplate deploy(String name, String engine) {
        return deploy(name, engine, "publishIndication(\"$${{tank}}\");");
    }

    static ScenarioTemplate deploy(String name, String engine, String consequence) {
        return StandardParts.templates()
                .deploy(
                        new SourceFile(name + ".sptl", TEMPLATE.formatted(name, consequence)),
                        KNOWLEDGE,
                        new TemplateOptions(Map.of(), engine));
    }

    /** The events before {@link #end} of a step. */
    static EventBatch events(int step) {
        Random random = new Random(step);
        EventBatch.Builder events = new EventBatch.Builder(0);
        for (long time = step * STEP; time < end(step); time += 100) {
            events.add(time, random.nextInt(COUNT), random.nextInt(100), null);
        }
        return events.build();
    }

    static long end(int step) {
        return (step + 1) * STEP;
    }
}
