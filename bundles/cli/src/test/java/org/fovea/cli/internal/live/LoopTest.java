package org.fovea.cli.internal.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.fovea.api.events.Demand;
import org.fovea.api.events.ReadOptions;
import org.fovea.api.events.Recording;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.knowledge.internal.JenaKnowledgeBase;
import org.fovea.streams.internal.LocalEventStreamManager;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LoopTest {
    @Test
    void eachLapFollowsTheLastByOneStepAndNoEventComesTwice(@TempDir Path folder) throws IOException {
        Path nodes = Files.writeString(folder.resolve("nodes.csv"), "id,measurements\na,level\n");
        Path events = Files.writeString(
                folder.resolve("events.csv"), "time,node,measurement,value\n10,a,level,1\n20,a,level,2\n");
        StreamCatalog streams = new JenaKnowledgeBase().load(List.of(nodes)).streams();
        try (Recording recording = new LocalEventStreamManager().open(List.of(events), ReadOptions.DEFAULTS, streams)) {
            Loop loop = new Loop(recording, streams);

            assertThat(take(loop, 20)).containsExactly(event(10, 1));
            assertThat(take(loop, 20)).isEmpty();
            assertThat(take(loop, 51)).containsExactly(event(20, 2), event(30, 1), event(40, 2), event(50, 1));
        }
    }

    @Test
    void aBusinessEventKeepsItsTypeAndFields(@TempDir Path folder) throws IOException {
        Path events = Files.writeString(folder.resolve("events.csv"), "time,type,task,took\n10,Run,a,\n20,Run,b,2.5\n");
        StreamCatalog streams = new JenaKnowledgeBase().load(List.of()).streams();
        ReadOptions options = ReadOptions.DEFAULTS.withDemand(Demand.ALL);
        try (Recording recording = new LocalEventStreamManager().open(List.of(events), options, streams)) {
            assertThat(take(new Loop(recording, streams), 21))
                    .containsExactly(
                            "{\"time\":\"1970-01-01T00:00:10Z\",\"eventType\":\"Run\",\"task\":\"a\"}",
                            "{\"time\":\"1970-01-01T00:00:20Z\",\"eventType\":\"Run\",\"task\":\"b\",\"took\":2.5}");
        }
    }

    private static Stream<String> take(Loop loop, long seconds) throws IOException {
        return new String(loop.takeBefore(1000 * seconds), StandardCharsets.UTF_8).lines();
    }

    private static String event(int seconds, double value) {
        return "{\"time\":\"%s\",\"node\":\"node:a\",\"measurement\":\"level\",\"value\":%s}"
                .formatted(Instant.ofEpochSecond(seconds), value);
    }
}
