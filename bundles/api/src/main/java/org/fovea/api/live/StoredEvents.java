package org.fovea.api.live;

import java.util.List;
import org.fovea.api.events.EventBatch;
import org.fovea.api.functions.Models;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.processing.ProcessingSettings;
import org.fovea.api.program.CompiledProgram;
import org.fovea.api.template.ScenarioTemplate;
import org.jspecify.annotations.Nullable;

/** Service: reads the events that a server has kept. Any thread. Reading never holds up processing. */
public interface StoredEvents {
    /**
     * The events of a span, as far as it lies before the watermark, so that none can be added later.
     *
     * @param node named as in events; null for all. One that has no stream has no events
     * @param most about how many to look at, of any node. If the span has more, its beginning is left out
     */
    Extract read(TimeFrame span, @Nullable String node, int most);

    /** Likewise for all nodes, and with the events that only programs get. */
    Extract readAll(TimeFrame span, int most);

    /** That in force. */
    Knowledge knowledge();

    /** The versions of models and tables that are in force, for events of any time. */
    Models models();

    /** Those that are watching. Each names the nodes by its own prefixes. */
    List<ScenarioTemplate> templates();

    /** Those that are running. */
    List<CompiledProgram> programs();

    /** Those with which the server processes events. */
    ProcessingSettings settings();

    /** The newest that were set aside, in order. */
    List<Intake.SetAside> newestSetAside(int limit);

    /**
     * All events of a span.
     *
     * @param knowledge the one in force, whose catalog numbers the streams
     * @param shortened whether the span begins later than was asked, since there were too many events
     */
    record Extract(Knowledge knowledge, TimeFrame span, boolean shortened, EventBatch events) {}
}
