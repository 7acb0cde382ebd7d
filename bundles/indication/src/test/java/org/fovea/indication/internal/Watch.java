package org.fovea.indication.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.fovea.api.engine.RuleEngine;
import org.fovea.api.engine.Workers;
import org.fovea.api.events.EventBatch;
import org.fovea.api.processing.Budgets;
import org.fovea.api.processing.IndicationManager;
import org.fovea.api.processing.IndicationProcessing;
import org.fovea.api.source.SourceFile;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.template.TemplateOptions;
import org.fovea.api.topology.TopologyState;
import org.fovea.drools.internal.DroolsEngine;
import org.fovea.kernel.internal.KernelEngine;
import org.fovea.knowledge.internal.JenaKnowledgeBase;
import org.fovea.templates.internal.SptlTemplateRepository;
import org.fovea.topology.internal.InstantTopologyRunner;

/** A phase 1 builder on some panels, with the real components. Times are seconds. */
final class Watch {
    private static final IndicationManager MANAGER = new LocalIndicationManager(new InstantTopologyRunner());
    private static final Budgets BUDGETS = new Budgets(10, 6, 10);
    private static final String TEMPLATE = """
            name "watch";
            PossibleSituationIndication {
              $$indicationNodes from sparql "?VALUE fsp:providesMeasurement ?measurement";
              IndicationStreamProcessingBuilder { foreach $$indicationNodes as $$panel { RULES } }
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

    private final ScenarioTemplate template;
    private final List<String> told = new ArrayList<>();
    private IndicationProcessing running;

    Watch(Path folder, String rules, String... panels) throws IOException {
        Path table = Files.writeString(
                folder.resolve("panels.csv"), "id,measurements\n" + String.join(",Power\n", panels) + ",Power\n");
        String text = TEMPLATE.replace("RULES", rules)
                .replace("{when", "rule [DROOLS_TEMPLATE] when")
                .replace("end}", "end [/DROOLS_TEMPLATE]")
                .replace("@power", "from entry-point \"$${{panel?Power}}\"")
                .replace("@relay", "from entry-point \"$${{panel.relay}}\"")
                .replace("RAISE", "publishIndication(\"$${{panel}}\");");
        template = new SptlTemplateRepository(
                        Map.of("kernel", new KernelEngine(), RuleEngine.DROOLS, new DroolsEngine()), List.of())
                .deploy(
                        new SourceFile("watch.sptl", text),
                        new JenaKnowledgeBase().load(List.of(table)),
                        new TemplateOptions(Map.of(), "kernel"));
        running = MANAGER.start(template, 0, BUDGETS);
    }

    ScenarioTemplate template() {
        return template;
    }

    TopologyState snapshot() {
        return running.snapshot();
    }

    void resume(TopologyState state) {
        running.close();
        running = MANAGER.resume(template, state, BUDGETS);
    }

    /** Passes one second, in which a panel has some readings. */
    void feed(int second, String panel, double... values) {
        EventBatch.Builder events = new EventBatch.Builder(0);
        for (double value : values) {
            events.add(second * 1000L, template.knowledge().streams().find("node:" + panel, "Power"), value, null);
        }
        IndicationProcessing.Raised raised = running.advance(events.build(), (second + 1) * 1000L, Workers.SINGLE);
        raised.indications().forEach(found -> told.add(found.nodes() + "@" + found.raisedAt() / 1000));
        raised.problems().forEach(problem -> told.add(problem.toString()));
    }

    List<String> told() {
        return told;
    }
}
