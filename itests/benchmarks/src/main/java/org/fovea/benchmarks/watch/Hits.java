package org.fovea.benchmarks.watch;

/** The number of hits, and a checksum of their streams and times that does not depend on their order. */
public final class Hits {
    private long count;
    private long checksum;

    /** Public, since rules call it. */
    public void add(int stream, long time) {
        count++;
        checksum += Feed.scramble(stream, time);
    }

    public void requireSameAs(Hits expected) {
        if (expected.count == 0) {
            throw new IllegalStateException("these events hold no hit, so they prove nothing");
        }
        if (count != expected.count || checksum != expected.checksum) {
            throw new IllegalStateException(
                    "wrong hits: got " + count + ", which are not the " + expected.count + " expected");
        }
    }
}
