package org.fovea.flink.job;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.api.common.typeutils.base.array.BytePrimitiveArraySerializer;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.runtime.state.VoidNamespace;
import org.apache.flink.runtime.state.VoidNamespaceSerializer;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.InternalTimer;
import org.apache.flink.streaming.api.operators.InternalTimerService;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.api.operators.Triggerable;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.fovea.api.source.Interruption;
import org.fovea.flink.internal.protocol.JobPlan;
import org.fovea.flink.internal.protocol.Order;
import org.fovea.flink.internal.protocol.Reply;
import org.fovea.flink.link.Route;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs Fovea's engines on each key's rule groups when the watermark has passed their events. It is an operator, not
 * a process function, so that it can write the engines' windows to keyed state once a checkpoint instead of once a step.
 */
@SuppressWarnings("NullAway.Init") // Flink sends it to its task, and then calls open.
final class RuleOperator extends AbstractStreamOperator<byte[]>
        implements OneInputStreamOperator<Tuple2<Integer, byte[]>, byte[]>, Triggerable<Integer, VoidNamespace> {
    private static final long serialVersionUID = 1;
    private static final Logger LOGGER = LoggerFactory.getLogger(RuleOperator.class);

    private final byte[] plan;
    private final Route route;
    private transient ValueState<byte[]> waiting;
    private transient ValueState<byte[]> saved;
    private transient InternalTimerService<VoidNamespace> timers;
    private transient Map<Integer, Partition> partitions;
    private transient @Nullable Beacon beacon;
    private transient @Nullable Reply fault;

    RuleOperator(byte[] plan, Route route) {
        this.plan = plan;
        this.route = route;
    }

    @Override
    public void open() {
        waiting = state("waiting order");
        saved = state("partition");
        timers = getInternalTimerService("steps", VoidNamespaceSerializer.INSTANCE, this);
        partitions = new HashMap<>();
        beacon = new Beacon(route);
    }

    private ValueState<byte[]> state(String name) {
        return getRuntimeContext().getState(new ValueStateDescriptor<>(name, BytePrimitiveArraySerializer.INSTANCE));
    }

    @Override
    public void processElement(StreamRecord<Tuple2<Integer, byte[]>> element) throws IOException {
        if (element.getTimestamp() <= timers.currentWatermark()) {
            obey(element.getValue().f0, element.getValue().f1);
        } else {
            // Its watermark follows at once, so no second order can come meanwhile.
            waiting.update(element.getValue().f1);
            timers.registerEventTimeTimer(VoidNamespace.INSTANCE, element.getTimestamp());
        }
    }

    @Override
    public void onEventTime(InternalTimer<Integer, VoidNamespace> timer) throws IOException {
        byte[] order = waiting.value();
        waiting.clear();
        obey(timer.getKey(), order);
    }

    @Override
    public void onProcessingTime(InternalTimer<Integer, VoidNamespace> timer) {
        throw new IllegalStateException("phase 1 knows no processing time");
    }

    private void obey(int key, byte[] order) throws IOException {
        Reply reply = fault;
        try {
            reply = reply == null ? answer(key, order) : reply;
        } catch (RuntimeException | Error e) {
            // That is how Flink cancels a task. Anything else would happen again after a restart.
            Interruption.passOn(e);
            LOGGER.error("phase 1 failed", e);
            reply = new Reply.Fault(Rules.explain(e));
            fault = reply;
        } finally {
            beacon().rest();
        }
        output.collect(new StreamRecord<>(reply.toBytes()));
    }

    private Reply answer(int key, byte[] bytes) throws IOException {
        beacon().work(Reply.Busy.OWN_WORK);
        Order order = Order.of(bytes);
        Partition partition = partitions.get(key);
        if (partition == null) {
            Rules rules = new Rules(JobPlan.of(plan));
            byte[] checkpointed = saved.value();
            partition = checkpointed == null
                    ? Partition.start(rules, order)
                    : Partition.restore(rules, order.partition(), checkpointed);
            partitions.put(key, partition);
        }
        if (order.advance() != null) {
            beacon().work(order.step());
            partition.advance(order.step(), order.advance());
            beacon().work(Reply.Busy.OWN_WORK);
        }
        return partition.tell(order.subject());
    }

    @Override
    public void prepareSnapshotPreBarrier(long checkpoint) throws IOException {
        beacon().work(Reply.Busy.OWN_WORK);
        for (Map.Entry<Integer, Partition> partition : partitions.entrySet()) {
            if (fault == null && partition.getValue().isUnsaved()) {
                setCurrentKey(partition.getKey());
                saved.update(partition.getValue().save());
            }
        }
        beacon().rest();
    }

    private Beacon beacon() {
        return Objects.requireNonNull(beacon);
    }

    @Override
    public void close() throws Exception {
        if (beacon != null) {
            beacon.close();
            partitions.values().forEach(Partition::close);
        }
        super.close();
    }
}
