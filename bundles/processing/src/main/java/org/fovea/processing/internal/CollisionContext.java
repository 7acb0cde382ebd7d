package org.fovea.processing.internal;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.model.CollisionAction;
import org.fovea.api.model.CollisionTuple;
import org.fovea.api.source.TemplateException;
import org.fovea.api.template.ProcessingContext;
import org.fovea.api.template.Variables;

/** {@code CONTEXT} in a collision function. Public, since MVEL calls it by reflection. */
public final class CollisionContext extends ProcessingContext {
    private final List<CollisionTuple> collisions;
    private final Set<CollisionTuple> joined = new HashSet<>();
    private boolean startNew;

    CollisionContext(Knowledge knowledge, Candidate candidate, List<CollisionTuple> collisions) {
        super(knowledge, reserved(candidate, collisions), new HashMap<>());
        this.collisions = collisions;
    }

    private static Map<String, Object> reserved(Candidate candidate, List<CollisionTuple> collisions) {
        Map<String, Object> reserved = new HashMap<>(candidate.variables());
        reserved.put(Variables.COLLISIONS, collisions);
        return reserved;
    }

    public void setAction(CollisionTuple collision, CollisionAction action) {
        if (!collisions.contains(collision)) {
            throw new TemplateException("setAction takes one of $$collisions");
        }
        if (action == CollisionAction.AddToExisting) {
            joined.add(collision);
        } else {
            joined.remove(collision);
        }
    }

    /** Has no effect where part of the potential locked area is locked already. */
    public void requestStartNew() {
        startNew = true;
    }

    Actions actions() {
        return new Actions(startNew, Actions.owners(joined), "the FACollision function did not call requestStartNew");
    }
}
