package org.fovea.rules.internal.engine;

import java.util.Map;
import org.fovea.api.source.SourcePosition;
import org.fovea.rules.internal.entity.EntityDefinition;
import org.fovea.rules.internal.map.EventTypes;
import org.fovea.rules.internal.map.Outlets;
import org.fovea.rules.internal.map.SenseSocket;
import org.fovea.rules.internal.map.Wiring;
import org.fovea.rules.internal.rule.Space;

/**
 * All that an engine needs of its application.
 *
 * @param version tells one text of the application from another
 * @param position where a problem of the application as a whole is reported
 */
public record Plan(
        String name,
        String version,
        SourcePosition position,
        EventTypes types,
        Map<String, EntityDefinition> entities,
        Map<String, Space> spaces,
        Wiring wiring,
        SenseSocket input,
        Outlets outlets) {

    public Plan withSpaces(Map<String, Space> others) {
        return new Plan(name, version, position, types, entities, others, wiring, input, outlets);
    }
}
