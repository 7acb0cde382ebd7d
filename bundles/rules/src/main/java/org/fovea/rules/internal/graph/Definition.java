package org.fovea.rules.internal.graph;

import java.util.Map;
import org.fovea.rules.internal.type.ValueType;

/** A building block of the event level. */
public interface Definition {
    Heading heading();

    /** By id, in the order written. */
    Map<String, InputParameter> inputs();

    default Map<String, ValueType> inputTypes() {
        return InputParameter.types(inputs());
    }
}
