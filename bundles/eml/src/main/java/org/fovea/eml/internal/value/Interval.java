package org.fovea.eml.internal.value;

/** A span in Unix milliseconds, ends included. An open end is the least or greatest {@code long}. */
public record Interval(long start, long end) {
    public static Interval at(long time) {
        return new Interval(time, time);
    }

    public Interval span(Interval other) {
        return new Interval(Math.min(start, other.start), Math.max(end, other.end));
    }
}
