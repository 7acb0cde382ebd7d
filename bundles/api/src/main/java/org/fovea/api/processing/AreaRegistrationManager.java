package org.fovea.api.processing;

/** Service: knows who holds which nodes when. Any thread. */
public interface AreaRegistrationManager {
    /** An empty registry, for the situations of one template. */
    AreaRegistry open();

    /** A registry that answers from now on as the one did whose snapshot this is. */
    AreaRegistry resume(RegistryState state);
}
