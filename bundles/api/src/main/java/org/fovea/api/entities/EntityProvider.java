package org.fovea.api.entities;

/** Whiteboard service: one kind of business entity. The engine keeps the instances, their keys and their history. */
public interface EntityProvider {
    /** What follows {@code kind:} in an application. */
    String kind();

    /** Makes one entity type. An IllegalArgumentException refuses the settings with its message. */
    EntityType configure(EntitySettings settings);
}
