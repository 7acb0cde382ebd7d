package org.fovea.api.program;

import java.util.List;
import java.util.Map;
import org.fovea.api.source.Diagnostic;
import org.jspecify.annotations.Nullable;

/** A compiled document. Immutable: it may be opened any number of times, on any threads. */
public interface Program {
    /** All that it may ever want, whatever messages it is sent. */
    List<Input> inputs();

    /** The streams that it may publish to. */
    default List<Outlet> outlets() {
        return List.of();
    }

    /** The parameters that it declares, with their values in force. */
    default Map<String, Object> parameters() {
        return Map.of();
    }

    /** Whether its lines say which versions of models made them. If not, each gets those of all models that it calls. */
    default boolean namesModelVersions() {
        return false;
    }

    default List<Diagnostic> warnings() {
        return List.of();
    }

    /**
     * Makes its operator, which must not yet publish or log. An InputException refuses a new version, and the one before
     * runs on.
     *
     * @param state null at first. Else what {@link Operator#save} gave, in this version or in the one that it replaces:
     *     it takes over what still fits
     */
    Operator open(ProgramHost host, @Nullable Object state);
}
