package org.fovea.flink.internal;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.fovea.api.partition.IndicationSplitter;
import org.fovea.api.partition.SplitPhaseOne;
import org.fovea.api.processing.Budgets;
import org.fovea.api.processing.IndicationManager;
import org.fovea.api.processing.IndicationProcessing;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.topology.TopologyState;

/** Runs phase 1 of each template as a Flink job. Phase 0 runs here too, so its mistakes are those of one process. */
public final class FlinkIndicationManager implements IndicationManager {
    private final IndicationSplitter splitter;
    private final Function<Map<String, String>, Driver> drivers;

    /** The function takes a deployment's own settings, and gives a driver that it has acquired. */
    public FlinkIndicationManager(IndicationSplitter splitter, Function<Map<String, String>, Driver> drivers) {
        this.splitter = splitter;
        this.drivers = drivers;
    }

    @Override
    public IndicationProcessing start(ScenarioTemplate template, long start, Budgets budgets) {
        return resume(template, new TopologyState(start, List.of()), budgets);
    }

    @Override
    public IndicationProcessing resume(ScenarioTemplate template, TopologyState state, Budgets budgets) {
        Driver driver = drivers.apply(template.options().flink());
        try {
            SplitPhaseOne rules = splitter.split(template, driver.settings().parallelism());
            driver.awaitReady();
            return new FlinkPhaseOne(template, rules, state, budgets, new Conversation(driver));
        } catch (RuntimeException | Error e) {
            driver.release();
            throw e;
        }
    }
}
