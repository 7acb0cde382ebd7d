package org.fovea.cluster.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(300)
class SameLogsTest {
    @TempDir
    private Path folder;

    @Test
    void theCasesGiveTheLogsOfOneProcess() throws IOException {
        try (Cluster cluster = new Cluster(folder, "partitions", 3)) {
            cluster.indication("first", "1, 3");
            cluster.indication("second", "2");
            cluster.worker("a");
            cluster.worker("b");
            Node coordinator = cluster.node("coordinator", "coordinator");
            for (String name : List.of(
                    "1-single-cloud",
                    "2-failing-panels",
                    "3-wide-cloud",
                    "4-crossing-clouds",
                    "5-dos-attack",
                    "6-busy-sky")) {
                Recorded recorded = Recorded.of(name);
                assertThat(recorded.logs(Cluster.processing(coordinator), step -> {}))
                        .as(name)
                        .isNotEmpty()
                        .isEqualTo(recorded.inOneProcess());
            }
            assertThat(coordinator.calls().traffic().of("iterations").messages())
                    .isGreaterThan(1000);
        }
    }

    @Test
    void theyStayTheSameWhileNodesAndTheBrokerComeAndGo() throws IOException {
        Recorded recorded = Recorded.of("6-busy-sky");
        try (Cluster cluster = new Cluster(folder, "partitions", 2)) {
            AtomicInteger byFirst = new AtomicInteger();
            AtomicInteger bySecond = new AtomicInteger();
            cluster.indication("first", "1");
            Node second = cluster.indication("second", "2");
            cluster.worker("killed", node -> {
                if (byFirst.incrementAndGet() == 5) {
                    node.close();
                    cluster.worker("joined", joined -> {
                        if (bySecond.incrementAndGet() == 20) {
                            cluster.stopBroker();
                            cluster.startBroker();
                        }
                    });
                }
            });
            AtomicBoolean replaced = new AtomicBoolean();
            List<String> logs = recorded.logs(Cluster.processing(cluster.node("coordinator", "coordinator")), step -> {
                if (step == 6) {
                    second.close();
                    cluster.indication("its-successor", "2");
                    replaced.set(true);
                }
            });
            assertThat(logs).isEqualTo(recorded.inOneProcess());
            assertThat(replaced).isTrue();
            assertThat(bySecond).hasValueGreaterThan(20);
        }
    }
}
