package org.fovea.live.internal.shared;

import java.util.List;
import org.fovea.api.events.MessageReader;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.program.CompiledProgram;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.live.internal.store.StreamNumbers;

/**
 * The knowledge in force, as the intake and the operator need it.
 *
 * @param catalog knows the prefixes of the templates too
 * @param templates those that are watching
 * @param programs those that are running
 */
public record Streams(
        Knowledge knowledge,
        StreamCatalog catalog,
        MessageReader reader,
        StreamNumbers numbers,
        Latest latest,
        List<ScenarioTemplate> templates,
        List<CompiledProgram> programs) {}
