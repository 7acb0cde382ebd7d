package org.fovea.processing.internal;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.fovea.api.model.CollisionTuple;
import org.fovea.api.template.CollisionRule;
import org.fovea.api.template.CollisionRule.Action;
import org.fovea.api.template.Expression;
import org.fovea.api.template.FocusedProcessingInitialization;
import org.fovea.api.template.ScenarioTemplate;
import org.jspecify.annotations.Nullable;

/** The four cases of collision action assignment. */
final class CollisionHandling {
    private final ScenarioTemplate template;
    private final FocusedProcessingInitialization initialization;

    CollisionHandling(ScenarioTemplate template) {
        this.template = template;
        this.initialization = template.initialization();
    }

    /** The collisions come highest grade first. */
    Actions assignActions(Candidate candidate, List<CollisionTuple> collisions, long time) {
        if (collisions.isEmpty()) {
            return Actions.START_NEW;
        }
        int nodes = candidate.locked().size();
        CollisionTuple highest = collisions.get(0);
        if (highest.gradeLa() == nodes) {
            return new Actions(
                    false,
                    Actions.owners(collisions.stream()
                            .filter(collision -> collision.gradeLa() == nodes)
                            .toList()),
                    null);
        }
        if (highest.gradeLa() > 0) {
            Actions asked = ask(initialization.partialLaCollision(), candidate, collisions, time);
            return new Actions(
                    false,
                    asked.addTo(),
                    overlap(highest.gradeLa(), nodes, "locked", highest)
                            + ", so it cannot start a situation, and nothing added it to one");
        }
        Actions asked = ask(initialization.faCollision(), candidate, collisions, time);
        return new Actions(
                asked.startNew(),
                asked.addTo(),
                overlap(highest.gradeFa(), nodes, "focus", highest) + ", and " + asked.whyNot());
    }

    private Actions ask(
            @Nullable Expression function, Candidate candidate, List<CollisionTuple> collisions, long time) {
        if (function == null) {
            return applyRules(collisions, candidate.locked().size());
        }
        CollisionContext context = new CollisionContext(template.knowledge(), candidate, collisions);
        context.useModels(template.functions().modelsAt(time));
        function.evaluate(context);
        return context.actions();
    }

    private Actions applyRules(List<CollisionTuple> collisions, int nodes) {
        Set<Action> asked = new HashSet<>();
        List<CollisionTuple> joined = new ArrayList<>();
        for (CollisionTuple collision : collisions) {
            Set<Action> actions = initialization.collisionRules().stream()
                    .filter(rule -> rule.condition().matches(collision, nodes))
                    .findFirst()
                    .map(CollisionRule::actions)
                    .orElse(Set.of());
            asked.addAll(actions);
            if (actions.contains(Action.ADD_TO_EXISTING)) {
                joined.add(collision);
            }
            if (actions.contains(Action.STOP_ACTION_EXECUTION)) {
                break;
            }
        }
        if (asked.isEmpty()) {
            return Actions.START_NEW;
        }
        boolean prevented = asked.contains(Action.PREVENT_NEW);
        return new Actions(
                asked.contains(Action.START_NEW) && !prevented,
                Actions.owners(joined),
                prevented ? "a collision rule says preventNew" : "no matching collision rule says startNew");
    }

    private static String overlap(int shared, int nodes, String area, CollisionTuple collision) {
        String share =
                shared == nodes ? "it lies" : shared + " of its " + nodes + " nodes " + (shared == 1 ? "lies" : "lie");
        return share + " in the " + area + " area of situation "
                + collision.registration().situation();
    }
}
