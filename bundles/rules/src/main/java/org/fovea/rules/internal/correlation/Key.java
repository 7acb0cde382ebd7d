package org.fovea.rules.internal.correlation;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.fovea.rules.internal.type.Saved;
import org.jspecify.annotations.Nullable;

/** What an event leaves in its session for others to find. */
public record Key(int band, Role role, Object value) {
    public enum Role {
        /** Finds its like. */
        SHARED,
        /** An event's id, which finds those that name it. */
        ID,
        /** Names an event, and finds it. */
        REFERENCE,
        /** Only points to an entity, and finds nothing. */
        LINK
    }

    /** The key whose holders an event with this one joins. */
    public @Nullable Key sought() {
        return switch (role) {
            case SHARED -> this;
            case ID -> new Key(band, Role.REFERENCE, value);
            case REFERENCE -> new Key(band, Role.ID, value);
            case LINK -> null;
        };
    }

    public Object save() {
        return Arrays.asList(band, role.name(), Saved.write(value));
    }

    public static Key restore(List<?> data, Saved saved) {
        return new Key(
                (int) Saved.number(data.get(0)),
                Role.valueOf(Saved.text(data.get(1))),
                Objects.requireNonNull(saved.read(data.get(2))));
    }
}
