package org.fovea.flink.internal;

import java.util.Map;
import org.fovea.api.engine.RuleEngine;
import org.fovea.api.partition.IndicationSplitter;
import org.fovea.api.processing.Budgets;
import org.fovea.api.processing.IndicationManager;
import org.fovea.api.processing.IndicationProcessing;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.template.TemplateOptions;
import org.fovea.api.topology.TopologyState;
import org.fovea.flink.internal.protocol.FlinkSettings;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** Offers the manager under a name of its own, so that it runs only the templates that ask for it. */
@Component(
        configurationPid = FlinkSettings.PID,
        property = {RuleEngine.NAME + "=" + TemplateOptions.FLINK, "service.ranking:Integer=-100"})
public final class FlinkComponent implements IndicationManager {
    private final BundleContext context;
    private final Map<String, ?> properties;
    private final IndicationSplitter splitter;
    private @Nullable Drivers drivers;

    /** Reads no setting yet: a mistake in one must not stop the templates that run elsewhere. */
    @Activate
    public FlinkComponent(BundleContext context, Map<String, ?> properties, @Reference IndicationSplitter splitter) {
        this.context = context;
        this.properties = properties;
        this.splitter = splitter;
    }

    @Override
    public IndicationProcessing start(ScenarioTemplate template, long start, Budgets budgets) {
        return manager().start(template, start, budgets);
    }

    @Override
    public IndicationProcessing resume(ScenarioTemplate template, TopologyState state, Budgets budgets) {
        return manager().resume(template, state, budgets);
    }

    private synchronized IndicationManager manager() {
        if (drivers == null) {
            drivers = new Drivers(context, properties);
        }
        return new FlinkIndicationManager(splitter, drivers::acquire);
    }

    @Deactivate
    public synchronized void deactivate() {
        if (drivers != null) {
            drivers.close();
        }
    }
}
