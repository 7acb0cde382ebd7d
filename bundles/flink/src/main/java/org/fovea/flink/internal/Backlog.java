package org.fovea.flink.internal;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.Stream;

/** The steps that no completed checkpoint holds yet, and that a job which starts again will thus want. One thread. */
final class Backlog {
    private final Deque<byte[]> steps = new ArrayDeque<>();
    private long first;
    private long bytes;

    void add(byte[] step) {
        steps.add(step);
        bytes += step.length;
    }

    /** The number of the step that was added last. */
    long last() {
        return first + steps.size() - 1;
    }

    long bytes() {
        return bytes;
    }

    void dropBefore(long step) {
        for (; first < step && !steps.isEmpty(); first++) {
            bytes -= steps.remove().length;
        }
    }

    boolean reachesBackTo(long step) {
        return step >= first;
    }

    Stream<byte[]> from(long step) {
        return steps.stream().skip(step - first);
    }
}
