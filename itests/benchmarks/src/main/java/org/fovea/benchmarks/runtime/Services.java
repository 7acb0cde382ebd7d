package org.fovea.benchmarks.runtime;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fovea.api.engine.RuleEngine;
import org.fovea.api.events.EventStreamManager;
import org.fovea.api.knowledge.KnowledgeBase;
import org.fovea.api.processing.AreaRegistrationManager;
import org.fovea.api.processing.FocusedProcessingManager;
import org.fovea.api.processing.IndicationManager;
import org.fovea.api.template.TemplateRepository;
import org.fovea.areas.internal.IndexedAreaRegistrationManager;
import org.fovea.drools.internal.DroolsEngine;
import org.fovea.focus.internal.LocalFocusedProcessingManager;
import org.fovea.indication.internal.LocalIndicationManager;
import org.fovea.kernel.internal.KernelEngine;
import org.fovea.knowledge.internal.JenaKnowledgeBase;
import org.fovea.solar.internal.SolarFunctions;
import org.fovea.streams.internal.LocalEventStreamManager;
import org.fovea.templates.internal.SptlTemplateRepository;
import org.fovea.topology.internal.InstantTopologyRunner;
import org.fovea.windows.internal.StandardWindowFunctions;

/** The components of the distribution, without OSGi. */
public final class Services {
    private Services() {}

    public static KnowledgeBase knowledgeBase() {
        return new JenaKnowledgeBase();
    }

    public static TemplateRepository templates() {
        Map<String, RuleEngine> engines = new LinkedHashMap<>();
        engines.put("kernel", new KernelEngine());
        engines.put(RuleEngine.DROOLS, new DroolsEngine());
        return new SptlTemplateRepository(engines, List.of(new StandardWindowFunctions(), new SolarFunctions()));
    }

    public static EventStreamManager streams() {
        return new LocalEventStreamManager();
    }

    public static IndicationManager indications() {
        return new LocalIndicationManager(new InstantTopologyRunner());
    }

    public static FocusedProcessingManager focus() {
        return new LocalFocusedProcessingManager(new InstantTopologyRunner());
    }

    public static AreaRegistrationManager areas() {
        return new IndexedAreaRegistrationManager();
    }
}
