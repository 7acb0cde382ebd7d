package org.fovea.contracts;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fovea.api.engine.RuleEngine;
import org.fovea.api.events.EventStreamManager;
import org.fovea.api.knowledge.KnowledgeBase;
import org.fovea.api.processing.AreaRegistrationManager;
import org.fovea.api.processing.FocusedProcessingManager;
import org.fovea.api.processing.IndicationManager;
import org.fovea.api.processing.ProcessingManager;
import org.fovea.api.template.TemplateRepository;
import org.fovea.api.topology.TopologyRunner;
import org.fovea.areas.internal.IndexedAreaRegistrationManager;
import org.fovea.drools.internal.DroolsEngine;
import org.fovea.focus.internal.LocalFocusedProcessingManager;
import org.fovea.indication.internal.LocalIndicationManager;
import org.fovea.kernel.internal.KernelEngine;
import org.fovea.knowledge.internal.JenaKnowledgeBase;
import org.fovea.processing.internal.ScheduledProcessingManager;
import org.fovea.streams.internal.LocalEventStreamManager;
import org.fovea.templates.internal.SptlTemplateRepository;
import org.fovea.topology.internal.InstantTopologyRunner;
import org.fovea.windows.internal.StandardWindowFunctions;

/** Fovea's own services without OSGi, as neighbours for the one under test. Each needs only its own bundles' jars. */
public final class StandardParts {
    private StandardParts() {}

    public static AreaRegistrationManager areas() {
        return new IndexedAreaRegistrationManager();
    }

    public static KnowledgeBase knowledge() {
        return new JenaKnowledgeBase();
    }

    public static EventStreamManager events() {
        return new LocalEventStreamManager();
    }

    /** The best first. */
    public static Map<String, RuleEngine> engines() {
        Map<String, RuleEngine> engines = new LinkedHashMap<>();
        engines.put("kernel", new KernelEngine());
        engines.put(RuleEngine.DROOLS, new DroolsEngine());
        return engines;
    }

    public static TemplateRepository templates() {
        return new SptlTemplateRepository(engines(), List.of(new StandardWindowFunctions()));
    }

    public static TopologyRunner topologies() {
        return new InstantTopologyRunner();
    }

    public static IndicationManager indications() {
        return new LocalIndicationManager(topologies());
    }

    public static FocusedProcessingManager focus() {
        return new LocalFocusedProcessingManager(topologies());
    }

    public static ProcessingManager processing() {
        return new ScheduledProcessingManager(events(), indications(), focus(), areas());
    }
}
