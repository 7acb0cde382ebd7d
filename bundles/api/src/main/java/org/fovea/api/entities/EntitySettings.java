package org.fovea.api.entities;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an application says about an entity type. A setting that its provider never asks for is a mistake. */
public interface EntitySettings {
    /** Null if it is absent. A value of another type is reported at its place. */
    @Nullable
    Object value(String setting, String type);

    /** A setting that declares named values, in their order. Empty if it is absent. */
    List<Property> properties(String setting);

    /** A declared value, with its default if it has one. */
    record Property(String name, String type, @Nullable Object initial) {}
}
