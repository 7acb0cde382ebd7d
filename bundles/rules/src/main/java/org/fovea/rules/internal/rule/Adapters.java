package org.fovea.rules.internal.rule;

import java.util.Map;
import java.util.Objects;
import org.fovea.rules.internal.type.EventType;
import org.jspecify.annotations.Nullable;

/** The ready-made response types, and the adapter that takes each. */
public final class Adapters {
    private static final Map<String, String> BY_TYPE = Map.of(
            "InboxMessage", "inbox",
            "LogEntry", "log",
            "TopicMessage", "topic",
            "WebhookCall", "webhook",
            "Email", "email");

    private Adapters() {}

    public static @Nullable String of(EventType type) {
        return type.lineage().stream()
                .map(ancestor -> BY_TYPE.get(ancestor.name()))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }
}
