package org.fovea.benchmarks.watch;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.fovea.api.engine.Workers;
import org.fovea.api.events.EventBatch;
import org.fovea.api.model.Indication;
import org.fovea.api.processing.Budgets;
import org.fovea.api.processing.IndicationProcessing;
import org.fovea.api.source.SourceFile;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.template.TemplateOptions;
import org.fovea.benchmarks.runtime.Grid;
import org.fovea.benchmarks.runtime.Services;

/** Phase 1 of a real template, from events to sorted indications. */
final class FoveaContestant implements Contestant {
    private static final String TEMPLATE = """
            name "watch";
            PossibleSituationIndication {
              $$indicationNodes from sparql "?VALUE fsp:providesMeasurement [ a smartgrid:PVPowerProduced ]";
              IndicationStreamProcessingBuilder {
                foreach $$indicationNodes as $$panel {
                  rule [DROOLS_TEMPLATE]
                    when
                      CONDITION
                    then
                      publishIndication("$${{panel}}");
                    end
                  [/DROOLS_TEMPLATE] publishes indications;
                }
              }
            }
            FocusedProcessingInitialization {
              duplicationThreshold 300s;
              potentialLockedArea $$indicatedNodes;
              potentialFocusArea $$indicatedNodes;
              initialTimeFrame startsAt $$indicatedTime withDurationOf 300s;
            }
            FocusedSituationProcessing {
              IterationStreamProcessingBuilder { }
              terminate if [MVEL] true [/MVEL] with result FalseSituation keep area registration if [MVEL] false [/MVEL];
              nextLockedArea $$lockedArea;
              nextFocusArea $$focusArea;
              nextIterationTimeFrame startsAt $$endTime withDurationOf 300s;
            }
            """;

    private final IndicationProcessing phaseOne;
    private final Workers workers;
    private final boolean live;
    private final Hits hits;

    FoveaContestant(ScenarioTemplate template, int threads, boolean live, Hits hits) {
        this.phaseOne = Services.indications().start(template, Feed.START, Budgets.DEFAULTS);
        this.workers = new Workers(threads);
        this.live = live;
        this.hits = hits;
    }

    static ScenarioTemplate deploy(Rule rule, int streams, String engine) throws IOException {
        String condition = switch (rule) {
            case THRESHOLD -> "MeasurementEvent(value < 30) from entry-point \"$${{panel?PVPowerProduced}}\"";
            case DROP -> accumulate("length(2)", "drop", "> 50");
            case AVERAGE -> accumulate("time(300s)", "average", "< 30");
        };
        return Services.templates()
                .deploy(
                        new SourceFile("watch.sptl", TEMPLATE.replace("CONDITION", condition)),
                        new Grid(streams).load(),
                        new TemplateOptions(Map.of(), engine));
    }

    private static String accumulate(String window, String function, String test) {
        return """
                Number($result : doubleValue) from accumulate(
                  MeasurementEvent($value : value) over window:%s from entry-point "$${{panel?PVPowerProduced}}",
                  %s($value))
                eval($result %s)
                """.formatted(window, function, test);
    }

    @Override
    public Runnable prepare(EventBatch events) {
        if (!live) {
            return () -> advance(events);
        }
        EventBatch[] singles = new EventBatch[events.size()];
        Arrays.setAll(singles, i -> events.slice(i, i + 1));
        return () -> {
            for (EventBatch single : singles) {
                advance(single);
            }
        };
    }

    private void advance(EventBatch events) {
        List<Indication> raised = phaseOne.advance(events, events.time(events.size() - 1) + 1, workers)
                .indications();
        for (int i = 0; i < raised.size(); i++) {
            Indication indication = raised.get(i);
            hits.add(Grid.panel(indication.nodes().iterator().next()), indication.raisedAt());
        }
    }

    @Override
    public void close() {
        phaseOne.close();
        workers.close();
    }
}
