package org.fovea.kernel.internal.plan;

import java.util.Map;

/**
 * An expression in Java that cannot throw.
 *
 * @param origin the first condition whose data it needs, or else {@link #ARGUMENT} or {@link #LITERAL}
 * @param members what may follow it after a dot, by property name
 */
public record Term(String java, Kind kind, int origin, Map<String, Term> members) {
    static final int LITERAL = Integer.MAX_VALUE;
    static final int ARGUMENT = LITERAL - 1;

    Term(String java, Kind kind, int origin) {
        this(java, kind, origin, Map.of());
    }

    /** The event of a condition. */
    static Term event(int condition, int slot) {
        String time = Locals.time(condition);
        String detail = Locals.detail(condition);
        return new Term(
                "%s.event(%s, node(instance, %s, null))"
                        .formatted(Locals.events(condition), Locals.cell(condition), slot),
                Kind.OTHER,
                condition,
                Map.of(
                        "value", new Term(Locals.value(condition), Kind.DOUBLE, condition),
                        "time", new Term("(" + time + " / 1000.0)", Kind.DOUBLE, condition),
                        "timestamp", new Term(time, Kind.LONG, condition),
                        "node", new Term("node(instance, " + slot + ", " + detail + ")", Kind.NAME, condition),
                        "text", new Term("text(" + detail + ")", Kind.TEXT, condition)));
    }

    /** A number that Drools holds as an object. */
    static Term boxed(String java, Kind kind, int origin) {
        return new Term(
                java,
                kind,
                origin,
                Map.of(
                        "doubleValue", new Term("((double) " + java + ")", Kind.DOUBLE, origin),
                        "longValue", new Term("((long) " + java + ")", Kind.LONG, origin),
                        "intValue", new Term("((int) " + java + ")", Kind.INT, origin)));
    }

    /** What a term stands for. */
    public enum Kind {
        DOUBLE(double.class),
        /** Declared as a Number. MVEL compares it as expected, but calculates with it as if it were an int. */
        NUMBER(Number.class),
        LONG(long.class),
        INT(int.class),
        BOOLEAN(boolean.class),
        /** Any text, or null. */
        TEXT(String.class),
        /** Text that does not look like a number, or null. */
        NAME(String.class),
        OTHER(Object.class);

        private final Class<?> type;

        Kind(Class<?> type) {
            this.type = type;
        }

        Class<?> type() {
            return type;
        }

        boolean isNumber() {
            return this == DOUBLE || this == NUMBER || this == LONG || this == INT;
        }

        boolean isText() {
            return this == TEXT || this == NAME;
        }
    }
}
