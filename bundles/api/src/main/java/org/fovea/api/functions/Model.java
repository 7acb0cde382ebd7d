package org.fovea.api.functions;

import java.util.List;

/**
 * One version of a learned model or of a lookup table. Immutable, and safe on any thread. A bundle deploys one by
 * registering it as a service.
 */
public interface Model {
    String name();

    /** From 1; the highest in force wins. A library's own {@linkplain FunctionLibrary#models default} has 0. */
    int version();

    /** Such as {@code tree} or {@code table}. */
    String kind();

    /** The names of its inputs, in order. All versions of a name have the same. */
    List<String> features();

    /** Takes one value for each feature. Throws a TemplateException for one that it cannot use. */
    Prediction apply(List<?> values);

    /** False if it asks the world outside at each call, which phase 1 may not. */
    default boolean isPure() {
        return true;
    }
}
