package org.fovea.flink.job;

import java.util.List;
import org.apache.flink.api.connector.source.SplitEnumerator;
import org.apache.flink.api.connector.source.SplitEnumeratorContext;
import org.jspecify.annotations.Nullable;

/** Gives the split to the reader, unless that has it from a checkpoint. */
final class OneSplit implements SplitEnumerator<Position, Position> {
    private final SplitEnumeratorContext<Position> context;
    private Position unassigned;

    OneSplit(SplitEnumeratorContext<Position> context, Position unassigned) {
        this.context = context;
        this.unassigned = unassigned;
    }

    @Override
    public void addReader(int subtask) {
        if (!unassigned.equals(Position.NONE)) {
            context.assignSplit(unassigned, subtask);
            unassigned = Position.NONE;
        }
    }

    @Override
    public void addSplitsBack(List<Position> splits, int subtask) {
        splits.forEach(split -> unassigned = split);
    }

    @Override
    public Position snapshotState(long checkpoint) {
        return unassigned;
    }

    @Override
    public void start() {}

    @Override
    public void handleSplitRequest(int subtask, @Nullable String host) {}

    @Override
    public void close() {}
}
