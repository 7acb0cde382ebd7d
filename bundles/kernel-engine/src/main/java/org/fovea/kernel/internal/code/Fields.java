package org.fovea.kernel.internal.code;

import java.util.HashSet;
import java.util.Set;

/** The fields of a generated class, and the body of its constructor. */
final class Fields {
    private final Set<String> names = new HashSet<>();
    private final StringBuilder declarations = new StringBuilder();
    private final StringBuilder construction = new StringBuilder();

    /** Does nothing if there is a field of that name. */
    void add(String type, String name, String value) {
        if (names.add(name)) {
            declarations.append("private final %s %s;\n".formatted(type, name));
            setUp(name + " = " + value + ";");
        }
    }

    void setUp(String statement) {
        construction.append(statement).append('\n');
    }

    String declarations() {
        return declarations.toString();
    }

    String construction() {
        return construction.toString();
    }
}
