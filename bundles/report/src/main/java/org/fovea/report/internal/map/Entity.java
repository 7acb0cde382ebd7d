package org.fovea.report.internal.map;

import java.util.ArrayList;
import java.util.List;
import org.fovea.api.knowledge.Position;
import org.jspecify.annotations.Nullable;

/** A resource of the knowledge, which may come to be drawn. Equal only to itself. */
final class Entity {
    final String name;
    final List<String> types = new ArrayList<>(1);

    @Nullable
    Position position;

    boolean measured;

    /** What this is a port of. */
    @Nullable
    Entity owner;

    /** The link that this is plugged into. */
    @Nullable
    Entity cable;

    boolean ownsPorts;

    /** Whether it refers to others, as a pipe does, rather than only being referred to, as a site or a status is. */
    boolean refers;

    /** Its number on the map, or -1. */
    int number = -1;

    double x;
    double y;

    Entity(String name) {
        this.name = name;
    }

    boolean isPort() {
        return owner != null && owner.owner == null;
    }

    /** The point at which it is drawn. */
    Entity anchor() {
        return owner != null && owner.owner == null ? owner : this;
    }
}
