package org.fovea.api.learning;

/** A service that users choose by name. */
public interface Named {
    /** The service property that repeats the name. */
    String PROPERTY = "fovea.name";

    String name();
}
