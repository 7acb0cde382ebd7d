package org.fovea.flink.job;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.NavigableMap;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.flink.api.common.eventtime.Watermark;
import org.apache.flink.api.connector.source.ReaderOutput;
import org.apache.flink.api.connector.source.SourceReader;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.core.io.InputStatus;
import org.fovea.flink.internal.protocol.Order;
import org.fovea.flink.internal.protocol.Reply;
import org.fovea.flink.internal.protocol.Request;
import org.fovea.flink.link.Link;
import org.fovea.flink.link.Route;
import org.fovea.flink.link.Ticker;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Emits each step once and in order, followed by its watermark, and asks Fovea for those that it lacks. */
final class OrderReader implements SourceReader<Tuple2<Integer, byte[]>, Position> {
    private static final Logger LOG = LoggerFactory.getLogger(OrderReader.class);

    private final int[] keys;
    private final long leaseSeconds;
    private final Queue<byte[]> inbox = new ConcurrentLinkedQueue<>();
    private final AtomicLong silentSeconds = new AtomicLong();
    private final Ticker clock = new Ticker("fovea-lease");
    private final NavigableMap<Long, Long> stepsByCheckpoint = new TreeMap<>();
    private final Link link;
    private volatile CompletableFuture<Void> news = new CompletableFuture<>();
    private Position next = Position.NONE;
    private long safe;

    /** The job ends once the driver has been silent for the lease, so none stays behind on a cluster. */
    OrderReader(Route route, int[] keys, Duration lease) throws IOException {
        this.keys = keys;
        this.leaseSeconds = lease.toSeconds();
        this.link = route.open(Route.End.JOB, this::receive);
    }

    @Override
    public void start() {
        clock.every(Duration.ofSeconds(1), () -> {
            if (silentSeconds.incrementAndGet() > leaseSeconds) {
                news.complete(null);
            }
        });
    }

    private void receive(byte[] message) {
        silentSeconds.set(0);
        // An empty one only says that the driver is there.
        if (message.length > 0) {
            inbox.add(message);
            news.complete(null);
        }
    }

    @Override
    public void addSplits(List<Position> splits) {
        next = splits.get(0);
        link.send(new Reply.Want(next.step(), Reply.Want.STARTED).toBytes());
        news.complete(null);
    }

    @Override
    public InputStatus pollNext(ReaderOutput<Tuple2<Integer, byte[]>> output) {
        if (news.isDone()) {
            news = new CompletableFuture<>();
        }
        if (silentSeconds.get() > leaseSeconds) {
            LOG.warn("Fovea has been silent for {} s, so its job ends", leaseSeconds);
            return InputStatus.END_OF_INPUT;
        }
        byte[] message = next.equals(Position.NONE) ? null : inbox.poll();
        if (message == null) {
            return InputStatus.NOTHING_AVAILABLE;
        }
        Request request = Request.of(message);
        if (request instanceof Request.Step step && step.step() == next.step()) {
            emit(step, output);
        } else if (request instanceof Request.Question question) {
            ask(question, output);
        }
        return InputStatus.MORE_AVAILABLE;
    }

    private void emit(Request.Step step, ReaderOutput<Tuple2<Integer, byte[]>> output) {
        // Fovea's watermark is the first time still to come, and Flink's the last that has passed.
        long last = Math.max(step.watermark(), Long.MIN_VALUE + 1) - 1;
        for (int partition = 0; partition < keys.length; partition++) {
            output.collect(Tuple2.of(keys[partition], step.orders().get(partition)), last);
        }
        output.emitWatermark(new Watermark(last));
        next = new Position(step.step() + 1);
    }

    private void ask(Request.Question question, ReaderOutput<Tuple2<Integer, byte[]>> output) {
        if (question.step() >= next.step()) {
            link.send(new Reply.Want(next.step(), question.round()).toBytes());
        } else if (question.step() == next.step() - 1) {
            for (int partition : question.partitions()) {
                Order order = new Order(question.step(), partition, question.subject(), null);
                output.collect(Tuple2.of(keys[partition], order.toBytes()), Long.MIN_VALUE);
            }
        }
    }

    @Override
    public CompletableFuture<Void> isAvailable() {
        return inbox.isEmpty() || next.equals(Position.NONE) ? news : CompletableFuture.completedFuture(null);
    }

    @Override
    public List<Position> snapshotState(long checkpoint) {
        stepsByCheckpoint.put(checkpoint, next.step());
        return next.equals(Position.NONE) ? List.of() : List.of(next);
    }

    @Override
    public void notifyCheckpointComplete(long checkpoint) {
        Long step = stepsByCheckpoint.get(checkpoint);
        stepsByCheckpoint.headMap(checkpoint, true).clear();
        if (step != null && step > safe) {
            safe = step;
            link.send(new Reply.Safe(step).toBytes());
        }
    }

    @Override
    public void notifyNoMoreSplits() {}

    @Override
    public void close() {
        clock.close();
        link.close();
    }
}
