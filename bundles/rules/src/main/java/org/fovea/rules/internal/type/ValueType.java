package org.fovea.rules.internal.type;

import org.jspecify.annotations.Nullable;

/** A static type. Its {@code toString} is how an application spells it. Every type includes null. */
public sealed interface ValueType permits Basic, ValueType.ListOf, ValueType.MapOf, EventType {
    record ListOf(ValueType element) implements ValueType {
        @Override
        public String toString() {
            return "list of " + element;
        }
    }

    record MapOf(ValueType key, ValueType value) implements ValueType {
        @Override
        public String toString() {
            return "map of " + key + " to " + value;
        }
    }

    /** Whether a value of the other type may stand where this one is wanted. One of type any is checked when it comes. */
    default boolean accepts(ValueType other) {
        if (equals(other) || this == Basic.ANY || other == Basic.ANY || other == Basic.NOTHING) {
            return true;
        }
        if (this instanceof ListOf wanted && other instanceof ListOf given) {
            return wanted.element.accepts(given.element);
        }
        if (this instanceof MapOf wanted && other instanceof MapOf given) {
            return wanted.key.accepts(given.key) && wanted.value.accepts(given.value);
        }
        if (this instanceof EventType wanted && other instanceof EventType given) {
            return given.conformsTo(wanted);
        }
        return this == Basic.FLOAT && other == Basic.INTEGER;
    }

    /** The narrowest type that holds the values of both, or null if they have nothing in common. */
    default @Nullable ValueType common(ValueType other) {
        if (this == Basic.ANY || other == Basic.ANY) {
            return Basic.ANY;
        }
        if (this instanceof EventType one && other instanceof EventType another) {
            return one.commonAncestor(another);
        }
        if (accepts(other)) {
            return this;
        }
        return other.accepts(this) ? other : null;
    }

    default boolean isNumber() {
        return this == Basic.INTEGER || this == Basic.FLOAT;
    }

    default boolean isOrdered() {
        return isNumber() || this == Basic.TIME || this == Basic.DURATION;
    }

    default boolean isPrimitive() {
        return isOrdered() || this == Basic.STRING || this == Basic.BOOLEAN;
    }
}
