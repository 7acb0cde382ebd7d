package org.fovea.learning.internal.table;

/** The event times at which a periodic table is read again, in milliseconds. */
public record Refresh(long start, long every) {
    /** The first that is later than a time. */
    public long after(long time) {
        return time < start ? start : start + ((time - start) / every + 1) * every;
    }
}
