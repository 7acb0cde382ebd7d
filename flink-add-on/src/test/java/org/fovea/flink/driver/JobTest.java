package org.fovea.flink.driver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.flink.api.common.JobID;
import org.apache.flink.api.common.JobStatus;
import org.apache.flink.runtime.checkpoint.CheckpointStatsSnapshot;
import org.fovea.api.engine.RuleEngine;
import org.fovea.api.engine.Workers;
import org.fovea.api.processing.Budgets;
import org.fovea.api.processing.IndicationManager;
import org.fovea.api.processing.IndicationProcessing;
import org.fovea.api.processing.Waiting;
import org.fovea.api.source.Interruption;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.template.TemplateOptions;
import org.fovea.contracts.IndicationManagerContract;
import org.fovea.contracts.StandardParts;
import org.fovea.flink.internal.protocol.Frame;
import org.fovea.flink.internal.protocol.Reply;
import org.fovea.wire.ModelFormat;
import org.fovea.wire.Wire;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real job at parallelism 2, held to one process's answers. */
class JobTest extends IndicationManagerContract {
    @TempDir
    static Path folder;

    private static Rig rig;

    @BeforeAll
    static void start() throws Exception {
        rig = new Rig(folder);
    }

    @AfterAll
    static void stop() throws Exception {
        rig.close();
    }

    @AfterEach
    void passEverythingOnce() {
        rig.pass(frame -> 1);
    }

    @Override
    protected IndicationManager manager() {
        return rig.manager();
    }

    @Test
    void afterItsTaskManagerHasGoneTheJobGoesOnFromItsCheckpoint() throws Exception {
        try (Twins twins = new Twins(Tanks.deploy("restored", RuleEngine.DROOLS))) {
            twins.advance(6);
            JobID job = rig.jobOf("restored");
            Rig.await(
                    "it runs",
                    () -> rig.flink()
                            .triggerCheckpoint(job)
                            .handle((path, e) -> e == null)
                            .get());
            twins.advance(2);

            rig.endTaskManager();
            Thread caller = Thread.currentThread();
            Future<?> mended = CompletableFuture.runAsync(() -> addTaskManagerOnceWaitedFor(caller));
            twins.advance(6);
            mended.get();

            CheckpointStatsSnapshot checkpoints =
                    rig.flink().getArchivedExecutionGraph(job).get().getCheckpointStatsSnapshot();
            assertThat(checkpoints.getCounts().getNumberOfRestoredCheckpoints()).isPositive();
            twins.requireEqualStates();
        }
    }

    /** Shows on the way that a missing TaskManager does not count against the template. */
    private static void addTaskManagerOnceWaitedFor(Thread caller) {
        try {
            Rig.await("the caller waits", () -> Waiting.holds(caller));
            rig.addTaskManager();
        } catch (Exception e) {
            throw new AssertionError(e);
        }
    }

    @Test
    void messagesThatAreLostOrDoubledChangeNothing() {
        try (Twins twins = new Twins(Tanks.deploy("lossy", TemplateOptions.FLINK))) {
            twins.advance(2);
            for (Frame.Kind kind : List.of(Frame.Kind.REQUEST, Frame.Kind.REPLY)) {
                AtomicInteger seen = new AtomicInteger();
                rig.pass(frame -> frame.kind() != kind ? 1 : seen.incrementAndGet() == 1 ? 0 : 2);
                twins.advance(3);
                twins.requireEqualStates();
            }
        }
    }

    @Test
    void aSnapshotBeforeTheFirstEventsNeedsNoJob() {
        try (Twins twins = new Twins(Tanks.deploy("idle", TemplateOptions.FLINK))) {
            twins.requireEqualStates();
            assertThatThrownBy(() -> rig.jobOf("idle")).isInstanceOf(NoSuchElementException.class);
        }
    }

    /** This ends its driver, so it has a rig of its own. */
    @Test
    void aRuleThatHangsIsNoWaitingAndEndsWithItsJob(@TempDir Path own) throws Exception {
        ScenarioTemplate spinning = Tanks.deploy("spinning", TemplateOptions.FLINK, "while ($mean > 0) {}");
        try (Rig alone = new Rig(own)) {
            CompletableFuture<Throwable> thrown = new CompletableFuture<>();
            Thread caller = new Thread(() -> {
                try (IndicationProcessing processing = alone.manager().start(spinning, 0, Budgets.DEFAULTS)) {
                    processing.advance(Tanks.events(0), Tanks.end(0), Workers.SINGLE);
                } catch (RuntimeException | Error e) {
                    thrown.complete(e);
                }
            });
            CountDownLatch running = new CountDownLatch(1);
            alone.pass(frame -> {
                if (frame.kind() == Frame.Kind.REPLY
                        && Reply.of(frame.content()).equals(new Reply.Busy(0))) {
                    running.countDown();
                }
                return 1;
            });
            caller.start();
            Rig.await("the time counts", () -> running.getCount() == 0 && !Waiting.holds(caller));
            JobID job = alone.jobOf("spinning");

            caller.interrupt();

            assertThat(thrown.get()).isInstanceOf(Interruption.class);
            assertThat(alone.flink().requestJobResult(job).get().getJobStatus()).contains(JobStatus.CANCELED);
        }
    }

    @Test
    void theMiniClusterTakesNoJobOverItsPort() throws Exception {
        URI jobs = rig.flink().getRestAddress().get().resolve("/jobs");

        HttpResponse<String> response = HttpClient.newHttpClient()
                .send(HttpRequest.newBuilder(jobs).build(), HttpResponse.BodyHandlers.ofString());

        assertThat(jobs.getHost()).isEqualTo("127.0.0.1");
        assertThat(response.statusCode()).isEqualTo(404);
    }

    /** One template on Flink and in this thread. */
    private static final class Twins implements AutoCloseable {
        private final IndicationProcessing here;
        private final IndicationProcessing there;
        private int step;

        Twins(ScenarioTemplate template) {
            here = StandardParts.indications().start(template, 0, Budgets.DEFAULTS);
            there = rig.manager().start(template, 0, Budgets.DEFAULTS);
        }

        void advance(int steps) {
            for (int end = step + steps; step < end; step++) {
                IndicationProcessing.Raised expected =
                        here.advance(Tanks.events(step), Tanks.end(step), Workers.SINGLE);
                assertThat(expected.indications()).isNotEmpty();
                assertThat(there.advance(Tanks.events(step), Tanks.end(step), Workers.SINGLE))
                        .isEqualTo(expected);
            }
        }

        void requireEqualStates() {
            assertThat(state(there)).isEqualTo(state(here));
        }

        private static byte[] state(IndicationProcessing processing) {
            return Wire.message(out -> ModelFormat.write(out, processing.snapshot()));
        }

        @Override
        public void close() {
            here.close();
            there.close();
        }
    }
}
