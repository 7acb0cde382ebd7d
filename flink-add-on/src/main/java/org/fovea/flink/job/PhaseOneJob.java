package org.fovea.flink.job;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.typeinfo.PrimitiveArrayTypeInfo;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.runtime.state.KeyGroupRangeAssignment;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.graph.StreamGraph;
import org.fovea.flink.internal.protocol.FlinkSettings;
import org.fovea.flink.internal.protocol.JobPlan;
import org.fovea.flink.link.Route;
import org.jspecify.annotations.Nullable;

/** Builds the job's graph. Its records and its state are bytes of Fovea's wire format. */
public final class PhaseOneJob {
    private static final TypeInformation<byte[]> BYTES = PrimitiveArrayTypeInfo.BYTE_PRIMITIVE_ARRAY_TYPE_INFO;

    private PhaseOneJob() {}

    /** The checkpoint folder is null for the cluster's own choice. */
    public static StreamGraph graph(
            byte[] planBytes, Route route, FlinkSettings settings, @Nullable String checkpointFolder) {
        JobPlan plan = JobPlan.of(planBytes);
        int keyGroups = KeyGroupRangeAssignment.computeDefaultMaxParallelism(plan.partitions());
        StreamExecutionEnvironment environment = new StreamExecutionEnvironment(
                configuration(settings, checkpointFolder), PhaseOneJob.class.getClassLoader());
        environment.setParallelism(plan.partitions()).setMaxParallelism(keyGroups);
        TypeInformation<Tuple2<Integer, byte[]>> orders = Types.TUPLE(Types.INT, BYTES);
        OrderSource source = new OrderSource(route, keys(plan.partitions(), keyGroups), settings.timeout());
        // The source emits Fovea's own watermarks.
        environment
                .fromSource(source, WatermarkStrategy.noWatermarks(), "events", orders)
                .uid("events")
                .setParallelism(1)
                .keyBy(order -> order.f0, Types.INT)
                .transform("rule groups", BYTES, new RuleOperator(planBytes, route))
                .uid("rule-groups")
                .sinkTo(new ReplySink(route))
                .name("indications")
                .uid("indications");
        StreamGraph graph = environment.getStreamGraph();
        graph.setJobName("Fovea phase 1: " + plan.template());
        return graph;
    }

    /** Flink's pages show this, so it holds no secret. */
    private static Configuration configuration(FlinkSettings settings, @Nullable String checkpointFolder) {
        String interval = settings.checkpointInterval().toMillis() + "ms";
        Map<String, String> values = new HashMap<>();
        values.put("execution.runtime-mode", "STREAMING");
        // Fovea waits for each step, so nothing may linger in a buffer.
        values.put("execution.buffer-timeout.interval", "0ms");
        values.put("pipeline.generic-types", "false");
        values.put("pipeline.object-reuse", "true");
        values.put("pipeline.closure-cleaner-level", "NONE");
        values.put("pipeline.auto-watermark-interval", "0ms");
        // The engines keep their windows on the heap in any case.
        values.put("state.backend.type", "hashmap");
        values.put("execution.checkpointing.mode", "EXACTLY_ONCE");
        values.put("execution.checkpointing.unaligned.enabled", "false");
        values.put("execution.checkpointing.interval", interval);
        values.put("execution.checkpointing.min-pause", interval);
        values.put("restart-strategy.type", "failure-rate");
        values.put("restart-strategy.failure-rate.max-failures-per-interval", "10");
        values.put("restart-strategy.failure-rate.failure-rate-interval", "5min");
        values.put("restart-strategy.failure-rate.delay", "1s");
        if (checkpointFolder != null) {
            values.put("execution.checkpointing.storage", "filesystem");
            values.put("execution.checkpointing.dir", checkpointFolder);
        }
        return Configuration.fromMap(values);
    }

    /** A key for each partition that gives it a subtask of its own. Their numbers would hash to the same ones. */
    static int[] keys(int partitions, int keyGroups) {
        return IntStream.range(0, partitions)
                .map(partition -> IntStream.iterate(0, key -> key + 1)
                        .filter(key -> KeyGroupRangeAssignment.assignKeyToParallelOperator(key, keyGroups, partitions)
                                == partition)
                        .findFirst()
                        .orElseThrow())
                .toArray();
    }
}
