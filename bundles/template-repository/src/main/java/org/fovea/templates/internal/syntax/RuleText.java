package org.fovea.templates.internal.syntax;

import java.util.List;
import org.fovea.api.source.Snippet;
import org.fovea.templates.internal.text.Code;
import org.jspecify.annotations.Nullable;

/**
 * The DRL of a rule template, cut at its placeholders.
 *
 * @param parts the rule without its header, from which the text for an engine is put together
 * @param sound false if a fault in it has been reported
 */
public record RuleText(Code code, List<Part> parts, boolean sound) {
    public List<Input> inputs() {
        return parts.stream()
                .filter(Input.class::isInstance)
                .map(Input.class::cast)
                .toList();
    }

    /** A piece of a rule. */
    public sealed interface Part {}

    /** DRL as it was written. */
    public record Verbatim(Snippet text) implements Part {}

    /** DRL that an engine needs and people do not. */
    public record Generated(String text) implements Part {}

    /** DRL that an engine needs in other words. */
    public record Reworded(Snippet at, String text) implements Part {}

    /**
     * The stream after an {@code entry-point}.
     *
     * @param owner the variable that holds its node; null for an interim stream that has only a name
     * @param name of the measurement, or of the interim stream
     */
    public record Input(Snippet at, @Nullable String owner, String name, boolean external) implements Part {
        /** Equal for inputs that share a slot. */
        public String key() {
            return owner + (external ? "?" : ".") + name;
        }
    }

    /** A placeholder whose value is passed to the compiled rule. */
    public record Argument(Snippet at, String variable, Use use) implements Part {}

    /**
     * A placeholder where DRL takes only a literal.
     *
     * @param unit as written after it, as in {@code $${{span}}m} or {@code $${{span}}m30s}; else empty
     */
    public record Structural(Snippet at, String variable, Shape shape, String unit) implements Part {}

    /** What the code around an argument does with it. */
    public enum Use {
        /** It is all of a string. */
        STRING,
        /** It is part of a string. */
        IN_STRING,
        /** Calculates with it, or compares its size. */
        NUMBER,
        /** Compares it with a node or a text. */
        TEXT,
        /** Tests it. */
        TRUTH,
        /** Compares it with something else, or appends it to a string. */
        SCALAR,
        /** Looks into it. */
        COLLECTION,
        /** Calls a method on it. */
        RECEIVER,
        /** Hands it on as it is. */
        PASSED,
        /** Hands it to a query. */
        BINDING,
        UNKNOWN
    }

    /** The literal that a structural placeholder must give. */
    public enum Shape {
        WINDOW_LENGTH,
        WINDOW_TIME,
        /** A temporal bound or a timer. */
        DURATION,
        INTEGER
    }
}
