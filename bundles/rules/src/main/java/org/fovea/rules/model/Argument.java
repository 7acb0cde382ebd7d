package org.fovea.rules.model;

import java.util.List;

/** What a rule gives for an input, in one of the four modes. */
public sealed interface Argument {
    /** Plain data, read as the input's type. It is never evaluated. */
    record Constant(Object value) implements Argument {}

    /** An output of the rule's pattern. */
    record Output(String name) implements Argument {}

    /** Over the pattern's outputs and the resources, with the built-in functions only. */
    record Expression(String source) implements Argument {}

    /** Constants and outputs, joined as text. */
    record Concatenation(List<Argument> parts) implements Argument {
        public Concatenation {
            parts = List.copyOf(parts);
        }
    }
}
