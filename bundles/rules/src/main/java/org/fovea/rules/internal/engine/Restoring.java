package org.fovea.rules.internal.engine;

import java.util.Map;
import org.fovea.rules.internal.entity.EntityDefinition;
import org.fovea.rules.internal.type.Saved;

/** What saved state is read into, and whether the same text of the application saved it. */
record Restoring(Saved saved, Map<String, EntityDefinition> entities, boolean sameVersion) {}
