package org.fovea.eml.internal.engine;

/** What several running documents may use between them: events in their views, and results. */
public final class Allowance {
    private final long mostHeld;
    private long held;
    private long results = Long.MAX_VALUE;

    public Allowance(long mostHeld) {
        this.mostHeld = mostHeld;
    }

    public static Allowance unlimited() {
        return new Allowance(Long.MAX_VALUE);
    }

    /** How many more results they may make. */
    public long results() {
        return results;
    }

    public void allowResults(long count) {
        results = count;
    }

    boolean takeResult() {
        if (results == 0) {
            return false;
        }
        results--;
        return true;
    }

    void hold(int change) {
        held += change;
    }

    long mostHeld() {
        return mostHeld;
    }

    boolean isFull() {
        return held >= mostHeld;
    }
}
