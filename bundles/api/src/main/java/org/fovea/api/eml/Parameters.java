package org.fovea.api.eml;

import java.util.Optional;

/** The parameters of a custom view or select function. One that is never asked for is an error in the document. */
public interface Parameters {
    Optional<String> optional(String name);

    default String required(String name) {
        return optional(name).orElseThrow(() -> new IllegalArgumentException("the parameter " + name + " is missing"));
    }
}
