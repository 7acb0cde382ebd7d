package org.fovea.api.eml;

import java.util.Map;

/**
 * Whiteboard service: constructs that EML documents can name, in any letter case. They keep no state, since the runtime
 * holds and saves it for them, and must be pure and safe on any thread. Whoever may subscribe can call them.
 */
public interface EmlLibrary {
    /** For {@code UserDefinedView}. */
    default Map<String, Factory<CustomView>> views() {
        return Map.of();
    }

    /** For {@code UserDefinedSelectFunction}. */
    default Map<String, Factory<CustomSelectFunction>> selectFunctions() {
        return Map.of();
    }

    /** For a filter's {@code Function}. */
    default Map<String, FilterFunction> filterFunctions() {
        return Map.of();
    }

    /** For {@code UserDefindeBinaryOperator}, as the schemas spell it. */
    default Map<String, CustomOperator> operators() {
        return Map.of();
    }

    /** Called once for each use in a document, when that is loaded. */
    @FunctionalInterface
    interface Factory<T> {
        /** Refuses the document with the message of an {@link IllegalArgumentException}. */
        T create(Parameters parameters);
    }
}
