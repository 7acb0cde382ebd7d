package org.fovea.broker.internal;

import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A small scenario for messages to drive: a level above 100 gives one result, for the second that it starts. */
public final class Gauges {
    public static final String TEMPLATE = """
            name "Gauges";
            PossibleSituationIndication {
              $$indicationNodes from sparql "?VALUE a g:Gauge";
              IndicationStreamProcessingBuilder {
                foreach $$indicationNodes as $$gauge {
                  rule [DROOLS_TEMPLATE]
                    when MeasurementEvent(value > 100) from entry-point "$${{gauge?Level}}"
                    then publishIndication("$${{gauge}}"); end
                  [/DROOLS_TEMPLATE] publishes indications;
                }
              }
            }
            FocusedProcessingInitialization {
              duplicationThreshold 0s;
              potentialLockedArea $$indicatedNodes;
              potentialFocusArea $$indicatedNodes;
              initialTimeFrame startsAt $$indicatedTime withDurationOf 1s;
            }
            FocusedSituationProcessing {
              contextInitialization [MVEL] $$levels = []; [/MVEL];
              IterationStreamProcessingBuilder {
                foreach $$focusArea as $$gauge {
                  rule [DROOLS_TEMPLATE]
                    when MeasurementEvent($level : value) from entry-point "$${{gauge?Level}}"
                    then CONTEXT.addToSet("$$levels", $level); end
                  [/DROOLS_TEMPLATE] publishes no stream manipulates context;
                }
              }
              terminate if [MVEL] true [/MVEL] with result $$levels keep area registration if [MVEL] false [/MVEL];
              nextLockedArea $$lockedArea;
              nextFocusArea $$focusArea;
              nextIterationTimeFrame startsAt $$endTime withDurationOf 1s;
            }
            """;

    private Gauges() {}

    /** Turtle for the gauges g0, g1 and so on. */
    public static String knowledge(int gauges) {
        return IntStream.range(0, gauges)
                .mapToObj("g:g%d a g:Gauge ; fsp:providesMeasurement [ a g:Level ] ."::formatted)
                .collect(
                        Collectors.joining("\n", "@prefix g: <urn:gauges#> . @prefix fsp: <urn:fovea:model#> .\n", ""));
    }
}
