package org.fovea.rules.internal.graph;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.fovea.rules.internal.entity.EntityDefinition;
import org.fovea.rules.internal.type.EventType;
import org.fovea.rules.internal.type.TypedEvent;
import org.fovea.rules.internal.type.Values;
import org.jspecify.annotations.Nullable;

/** What starts a step: an event, an entity's notification, the passing of time, or the start of a graph. */
public final class Trigger {
    private final long time;
    private final @Nullable TypedEvent event;
    private final @Nullable Notification notification;
    private boolean ringing;

    /**
     * An entity has been updated.
     *
     * @param path of the graph that owns the entity, if it is internal
     * @param values those properties that are watched, just after the update; null if it was destroyed
     */
    public record Notification(
            EntityDefinition entity,
            String path,
            List<?> key,
            @Nullable Map<String, @Nullable Object> values) {}

    private Trigger(long time, @Nullable TypedEvent event, @Nullable Notification notification, boolean ringing) {
        this.time = time;
        this.event = event;
        this.notification = notification;
        this.ringing = ringing;
    }

    public static Trigger of(long time, TypedEvent event) {
        return new Trigger(time, event, null, false);
    }

    /** Expressions read it as an event whose attributes are the key. */
    public static Trigger of(long time, Notification notification) {
        EventType type = notification.entity().notificationType();
        List<@Nullable Object> values = new ArrayList<>(
                Collections.nCopies(type.size() - notification.key().size(), null));
        values.addAll(notification.key());
        String id = type.name() + "/" + Values.joined(notification.key(), "/");
        return new Trigger(time, new TypedEvent(type, 0, id, time, values.toArray()), notification, false);
    }

    public static Trigger alarm(long time) {
        return new Trigger(time, null, null, true);
    }

    public static Trigger start(long time) {
        return new Trigger(time, null, null, false);
    }

    /** One alarm rings in a step, so that each timer that is due has a step of its own. */
    boolean rings(GraphState.@Nullable Alarm alarm) {
        boolean rings = ringing && alarm != null && alarm.due() <= time;
        ringing &= !rings;
        return rings;
    }

    public long time() {
        return time;
    }

    public @Nullable TypedEvent event() {
        return event;
    }

    @Nullable
    Notification notification() {
        return notification;
    }
}
