package org.fovea.replay.internal;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fovea.api.engine.RuleEngine;
import org.fovea.api.knowledge.KnowledgeBase;
import org.fovea.api.processing.AreaRegistrationManager;
import org.fovea.api.processing.ProcessingManager;
import org.fovea.api.replay.Replay;
import org.fovea.api.template.TemplateRepository;
import org.fovea.api.topology.TopologyRunner;
import org.fovea.areas.internal.IndexedAreaRegistrationManager;
import org.fovea.drools.internal.DroolsEngine;
import org.fovea.focus.internal.LocalFocusedProcessingManager;
import org.fovea.indication.internal.LocalIndicationManager;
import org.fovea.kernel.internal.KernelEngine;
import org.fovea.knowledge.internal.JenaKnowledgeBase;
import org.fovea.knowledge.internal.remote.JenaKnowledgeClient;
import org.fovea.processing.internal.ScheduledProcessingManager;
import org.fovea.results.internal.JsonResultFiles;
import org.fovea.streams.internal.LocalEventStreamManager;
import org.fovea.templates.internal.SptlTemplateRepository;
import org.fovea.topology.internal.InstantTopologyRunner;
import org.fovea.windows.internal.StandardWindowFunctions;

/** The real components, wired by hand. */
final class Wiring {
    static final KnowledgeBase KNOWLEDGE = new JenaKnowledgeBase();
    static final TemplateRepository TEMPLATES =
            new SptlTemplateRepository(engines(), List.of(new StandardWindowFunctions(), new Gauges()));
    static final Replay REPLAY = new FileReplay(
            KNOWLEDGE,
            new JenaKnowledgeClient(),
            TEMPLATES,
            new LocalEventStreamManager(),
            processing(new IndexedAreaRegistrationManager()),
            new JsonResultFiles());

    private Wiring() {}

    static ProcessingManager processing(AreaRegistrationManager areas) {
        TopologyRunner topologies = new InstantTopologyRunner();
        return new ScheduledProcessingManager(
                new LocalEventStreamManager(),
                new LocalIndicationManager(topologies),
                new LocalFocusedProcessingManager(topologies),
                areas);
    }

    private static Map<String, RuleEngine> engines() {
        Map<String, RuleEngine> engines = new LinkedHashMap<>();
        engines.put("kernel", new KernelEngine());
        engines.put(RuleEngine.DROOLS, new DroolsEngine());
        return engines;
    }
}
