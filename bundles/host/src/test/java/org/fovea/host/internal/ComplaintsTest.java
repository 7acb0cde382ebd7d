package org.fovea.host.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.fovea.host.internal.ServerStatus.Finding;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ComplaintsTest {
    @Test
    void whyARunningNodeIsNotReadyIsToldOnce(@TempDir Path home) throws IOException {
        ClusterFolder folder = new ClusterFolder(home);
        ByteArrayOutputStream told = new ByteArrayOutputStream();
        Complaints complaints = new Complaints(folder, new PrintStream(told, true, UTF_8));
        Files.createDirectories(home.resolve("cluster"));

        complaints.passOn(worker("7", NodeStatus.STARTING));
        Finding finding = new Finding("DOWN", "cluster: there is no setting thread");
        Files.writeString(folder.output("worker-1"), Announcement.overdue(folder.entry(), true, List.of(finding)));
        complaints.passOn(worker(NodeStatus.NO_PROCESS, NodeStatus.STARTING));
        complaints.passOn(worker("7", NodeStatus.READY));
        assertThat(told.toString(UTF_8)).isEmpty();

        complaints.passOn(worker("7", NodeStatus.STARTING));
        complaints.passOn(worker("7", NodeStatus.STARTING));
        assertThat(told.toString(UTF_8).lines())
                .containsExactly(
                        "fovea: worker-1 is not ready yet; see " + home.resolve("log/karaf.log"),
                        "  cluster: there is no setting thread");
    }

    private static NodeStatus worker(String pid, String state) {
        return new NodeStatus("worker-1", "focus", pid, state, "-", 0);
    }
}
