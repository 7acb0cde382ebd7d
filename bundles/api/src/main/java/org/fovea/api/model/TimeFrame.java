package org.fovea.api.model;

/** The span {@code [start, end)}, in milliseconds. The methods for templates speak seconds. */
public record TimeFrame(long start, long end) {
    public Number getStartTime() {
        return Times.seconds(start);
    }

    public Number getEndTime() {
        return Times.seconds(end);
    }

    /** The seconds that both frames share; 0 if they only touch. */
    public Number overlaps(TimeFrame other) {
        return Times.seconds(Math.max(0, Math.min(end, other.end) - Math.max(start, other.start)));
    }

    public boolean intersects(TimeFrame other) {
        return start < other.end && other.start < end;
    }

    public boolean includes(TimeFrame other) {
        return start <= other.start && other.end <= end;
    }

    @Override
    public String toString() {
        return "[" + Times.format(start) + ", " + Times.format(end) + ")";
    }
}
