package org.fovea.cluster.internal;

import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a node does. Each has a feature, {@code fovea-node-} and its label. */
public enum Role {
    BROKER,
    COORDINATOR,
    EVENT_STREAMS,
    FOCUS,
    INDICATION,
    KNOWLEDGE,
    RESULTS,
    TEMPLATES;

    /** Those of a gateway. A coordinator does their work for itself. */
    static final Set<Role> GATEWAY = Set.of(EVENT_STREAMS, KNOWLEDGE, RESULTS, TEMPLATES);

    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    static Role named(String label) {
        return Stream.of(values())
                .filter(role -> role.label().equalsIgnoreCase(label))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("there is no role \"" + label + "\"; the roles are "
                        + Stream.of(values()).map(Role::label).collect(Collectors.joining(", "))));
    }
}
