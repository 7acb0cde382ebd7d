package org.fovea.rules.internal.graph;

import java.util.Objects;
import org.fovea.rules.internal.type.EventType;
import org.fovea.yaml.YamlNode;
import org.jspecify.annotations.Nullable;

/** Publishes a new event, or the triggering one again. */
final class ResponseAction extends Action {
    private final @Nullable EventTemplate template;
    private final EventType type;

    ResponseAction(Draft draft) {
        super(
                "response",
                draft,
                draft.node().has("emit") ? new String[] {"emit", "with", "copy"} : new String[] {"forward"});
        EventType trigger = input.triggerType();
        if (draft.node().has("emit")) {
            template = new EventTemplate(draft.node(), draft.scope(trigger));
            type = template.type();
            return;
        }
        YamlNode forward = draft.node().require("forward");
        if (!forward.truth()) {
            throw forward.error("wrong-value", "forward can only be true");
        }
        if (trigger == null || !draft.reader().vocabulary().events().containsValue(trigger)) {
            throw forward.key().error("no-trigger", "this is not always triggered by an event to forward");
        }
        template = null;
        type = trigger;
    }

    EventType type() {
        return type;
    }

    @Override
    void run(Step step) {
        if (template == null) {
            step.surroundings.forward(Objects.requireNonNull(step.trigger()));
        } else {
            step.surroundings.emit(type, template.values(step));
        }
    }
}
