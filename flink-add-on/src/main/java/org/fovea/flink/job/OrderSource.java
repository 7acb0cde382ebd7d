package org.fovea.flink.job;

import java.io.IOException;
import java.time.Duration;
import org.apache.flink.api.connector.source.Boundedness;
import org.apache.flink.api.connector.source.Source;
import org.apache.flink.api.connector.source.SourceReader;
import org.apache.flink.api.connector.source.SourceReaderContext;
import org.apache.flink.api.connector.source.SplitEnumerator;
import org.apache.flink.api.connector.source.SplitEnumeratorContext;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.core.io.SimpleVersionedSerializer;
import org.fovea.flink.link.Route;

/** Fovea's steps as a source with one split. The enumerator's state is that split for as long as no reader has it. */
final class OrderSource implements Source<Tuple2<Integer, byte[]>, Position, Position> {
    private static final long serialVersionUID = 1;

    private final Route route;
    private final int[] keys;
    private final Duration lease;

    /** The keys are by partition. */
    OrderSource(Route route, int[] keys, Duration lease) {
        this.route = route;
        this.keys = keys;
        this.lease = lease;
    }

    @Override
    public Boundedness getBoundedness() {
        return Boundedness.CONTINUOUS_UNBOUNDED;
    }

    @Override
    public SourceReader<Tuple2<Integer, byte[]>, Position> createReader(SourceReaderContext context)
            throws IOException {
        return new OrderReader(route, keys, lease);
    }

    @Override
    public SplitEnumerator<Position, Position> createEnumerator(SplitEnumeratorContext<Position> context) {
        return new OneSplit(context, new Position(0));
    }

    @Override
    public SplitEnumerator<Position, Position> restoreEnumerator(
            SplitEnumeratorContext<Position> context, Position unassigned) {
        return new OneSplit(context, unassigned);
    }

    @Override
    public SimpleVersionedSerializer<Position> getSplitSerializer() {
        return new Position.Format();
    }

    @Override
    public SimpleVersionedSerializer<Position> getEnumeratorCheckpointSerializer() {
        return new Position.Format();
    }
}
