package org.fovea.score.internal;

import java.util.Set;

/** Counts reported things against true ones, for precision and recall. */
public final class Tally {
    private long right;
    private long reported;
    private long expected;

    public void add(Set<?> reportedThings, Set<?> trueThings) {
        right += reportedThings.stream().filter(trueThings::contains).count();
        reported += reportedThings.size();
        expected += trueThings.size();
    }

    public void writeTo(Scores.Section section) {
        section.put("precision", (double) right / reported)
                .put("recall", (double) right / expected)
                .put("right", right)
                .put("wrong", reported - right)
                .put("missed", expected - right);
    }
}
