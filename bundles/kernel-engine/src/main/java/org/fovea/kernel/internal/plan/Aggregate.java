package org.fovea.kernel.internal.plan;

/** The kinds of function in an accumulate. */
public enum Aggregate {
    COUNT(Long.class),
    SUM(Double.class),
    AVERAGE(Double.class),
    MIN(Double.class),
    MAX(Double.class),
    /** A window function from a library. */
    CONTRIBUTED(Double.class);

    private final Class<?> resultType;

    Aggregate(Class<?> resultType) {
        this.resultType = resultType;
    }

    Class<?> resultType() {
        return resultType;
    }

    static Aggregate named(String function) {
        return switch (function) {
            case "count" -> COUNT;
            case "sum" -> SUM;
            case "average" -> AVERAGE;
            case "min" -> MIN;
            case "max" -> MAX;
            default -> CONTRIBUTED;
        };
    }
}
