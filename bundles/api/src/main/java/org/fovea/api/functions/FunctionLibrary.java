package org.fovea.api.functions;

import java.util.List;

/** Whiteboard service: functions for templates. They must be pure and safe on any thread. */
public interface FunctionLibrary {
    /** Public classes that MVEL and rules may name without an import, usually for their static methods. */
    default List<Class<?>> types() {
        return List.of();
    }

    /** Those of {@link #types} whose static methods MVEL and rules may call without the class's name. */
    default List<Class<?>> bareTypes() {
        return List.of();
    }

    default List<WindowFunction> windowFunctions() {
        return List.of();
    }

    default List<ValueCodec<?>> codecs() {
        return List.of();
    }

    /** Models of version 0, each in force while no other version of its name is. Asked for only when one is missed. */
    default List<Model> models() {
        return List.of();
    }
}
