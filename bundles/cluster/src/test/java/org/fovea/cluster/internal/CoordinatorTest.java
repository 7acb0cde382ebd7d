package org.fovea.cluster.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Phaser;
import java.util.stream.Stream;
import org.fovea.api.functions.Model;
import org.fovea.api.functions.ModelChange;
import org.fovea.api.functions.ModelTimeline;
import org.fovea.api.functions.Prediction;
import org.fovea.api.live.Deployments;
import org.fovea.api.source.Document;
import org.fovea.api.source.SourceFile;
import org.fovea.api.source.TemplateException;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.template.TemplateOptions;
import org.fovea.cluster.internal.focus.FocusWorker;
import org.fovea.cluster.internal.template.Blueprint;
import org.fovea.cluster.internal.template.Workshop;
import org.fovea.live.internal.Rig;
import org.fovea.live.internal.River;
import org.fovea.live.internal.run.Managers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(300)
class CoordinatorTest {
    private static final String EVENTS = "0 n1 101, 1 n2 101, 2 n1 0, 3 n2 0";
    private static final List<String> RESULTS =
            List.of("River/1/1 final {seen:[101,0],by:first}", "River/2/1 final {seen:[101,0],by:first}");

    @TempDir
    private Path folder;

    private static Deployments.Template template(Rig rig, String name) {
        return rig.deployments().templates().stream()
                .filter(template -> template.name().equals(name))
                .findAny()
                .orElseThrow();
    }

    @Test
    void anAbsentNodeIsWaitedForAndNamedAndNoTemplateIsBlamed() throws IOException {
        try (Cluster cluster = new Cluster(folder)) {
            Node coordinator = cluster.node("coordinator", "coordinator");
            Rig rig = cluster.server(coordinator, Map.of());
            River.deploy(rig);
            rig.server().configure(Map.of("hang.limit", "2s"));
            cluster.indication("indication", "1");
            CompletableFuture<Void> fed = CompletableFuture.runAsync(() -> River.feed(rig, EVENTS, 30));
            Rig.await(() -> Cluster.health(coordinator).matches("DEGRADED waiting \\d+ s for a focus worker"));
            cluster.stopBroker();
            Rig.await(() ->
                    Cluster.health(coordinator).startsWith("DEGRADED waiting for the broker at tcp://127.0.0.1:"));
            cluster.startBroker();
            cluster.worker("late");
            fed.join();
            assertThat(River.results(rig)).isEqualTo(RESULTS);
            assertThat(template(rig, "river.sptl").status()).isEqualTo(Deployments.Status.ACTIVE);
        }
    }

    @Test
    void aTemplateThatHangsOnAWorkerIsQuarantinedAndTheOthersGoOn() throws IOException {
        try (Cluster cluster = new Cluster(folder, "partitions", 0)) {
            Node first = cluster.worker("patient");
            Rig rig = cluster.server(cluster.node("coordinator", "coordinator"), Map.of());
            River.deploy(rig);
            River.feed(rig, EVENTS, 30);
            first.close();
            cluster.worker("worker", "hang.limit", "2s");
            River.put(
                    rig,
                    "hangs.sptl",
                    River.TEXT
                            .replace("River", "Hangs")
                            .replace("$$seen = [];", "$$seen = []; while (true) { $$by = \"\"; }"));
            River.feed(rig, "40 n3 101, 41 n3 0", 60);
            assertThat(template(rig, "hangs.sptl").status()).isEqualTo(Deployments.Status.QUARANTINED);
            assertThat(template(rig, "hangs.sptl").reason())
                    .contains("its code ran for 2 s without returning, on worker");
            assertThat(River.results(rig)).contains("River/3/1 final {seen:[101,0],by:first}");
        }
    }

    @Test
    void aSuccessorGoesOnFromTheStoreWithOtherPartitionsAndKnowledge() throws IOException {
        try (Cluster cluster = new Cluster(folder)) {
            cluster.indication("indication", "1, 2, 3");
            cluster.worker("worker");
            Node first = cluster.node("coordinator", "coordinator", "partitions", 3);
            Rig before = cluster.server(first, Map.of());
            before.deployments().putKnowledge(River.knowledge(1, 2), "test");
            River.put(
                    before,
                    "river.sptl",
                    River.TEXT.replace(
                            "MeasurementEvent(value > 100) from entry-point \"$${{n?Level}}\"",
                            "accumulate(MeasurementEvent($v : value) over window:length(2) from entry-point \"$${{n?Level}}\"; $s : sum($v); $s == 7)"));
            River.feed(before, "0 n1 3, 0 n2 3", 2);
            before.deployments().putKnowledge(River.knowledge(3, 2, 1), "test");
            River.feed(before, "3 n3 3", 4);
            // Cut off first, so that it cannot save what its nodes hold.
            first.close();
            before.close();
            Rig after = cluster.server(cluster.node("coordinator", "coordinator", "partitions", 2), Map.of());
            River.feed(after, "5 n2 4, 5 n3 4, 6 n2 0, 6 n3 0", 30);
            assertThat(River.results(after))
                    .containsExactly("River/1/1 final {seen:[4,0],by:first}", "River/2/1 final {seen:[4,0],by:first}");
        }
    }

    @Test
    void aRoundIsInFlightTogetherWhateverTheCoordinatorsThreads() throws IOException {
        try (Cluster cluster = new Cluster(folder, "partitions", 0)) {
            Phaser allThree = new Phaser(3);
            cluster.worker("worker", node -> allThree.arriveAndAwaitAdvance(), "threads", 3);
            Rig rig = cluster.server(cluster.node("coordinator", "coordinator"), Map.of("threads", 1));
            River.deploy(rig);
            River.feed(rig, "0 n1 101, 0 n2 101, 0 n3 101, 1 n1 0, 1 n2 0, 1 n3 0", 30);
            assertThat(River.results(rig)).hasSize(3);
        }
    }

    @Test
    void aWorkerThatLacksAFunctionSaysSoAndAnotherDoesTheWork() throws IOException {
        try (Cluster cluster = new Cluster(folder, "partitions", 0)) {
            Node poor = cluster.node("poor", "focus");
            Managers bare = Rig.managers(true, Rig.windowFunctionsOnly());
            cluster.keep(new FocusWorker(
                    poor, Workshop.of(poor.calls(), bare.knowledge(), bare.templates(), file -> null), Cluster.FOCUS));
            Node coordinator = cluster.node("coordinator", "coordinator");
            Recorded recorded = Recorded.of("5-dos-attack");
            CompletableFuture<List<String>> logs =
                    CompletableFuture.supplyAsync(() -> recorded.logs(Cluster.processing(coordinator), step -> {}));
            Rig.await(() ->
                    Cluster.health(coordinator).contains("for a focus worker: poor cannot compile the template: "));
            poor.close();
            cluster.worker("complete");
            assertThat(logs.join()).isEqualTo(recorded.inOneProcess());
        }
    }

    @Test
    void eachCallSeesTheModelsThatItWasSentWith() throws IOException {
        try (Cluster cluster = new Cluster(folder)) {
            Node coordinator = cluster.node("coordinator", "coordinator");
            ModelTimeline models = new ModelTimeline(Named::new);
            ScenarioTemplate template = Cluster.LOCAL
                    .templates()
                    .deploy(
                            new SourceFile("river.sptl", River.TEXT),
                            Cluster.LOCAL.knowledge().read(List.of(River.knowledge(1))),
                            TemplateOptions.DEFAULTS.withModels(models));
            models.replace(List.of(new ModelChange(0, "flow", 1, Rig.document("old", "1"))));
            Blueprint older = coordinator.blueprints().of(template);
            models.replace(List.of(new ModelChange(0, "flow", 2, new Document("large", new byte[9 << 20]))));
            Blueprint newer = coordinator.blueprints().of(template);
            Workshop workshop = Workshop.of(
                    cluster.node("worker", "focus").calls(),
                    Cluster.LOCAL.knowledge(),
                    Cluster.LOCAL.templates(),
                    Named::new);
            assertThat(Stream.of(newer, older, newer)
                            .map(blueprint -> workshop.replica("coordinator", blueprint.hash())
                                    .<String>run(copy -> copy.functions()
                                            .models()
                                            .at("flow", 5)
                                            .kind())))
                    .containsExactly("large 9437184", "old 1", "large 9437184");
        }
    }

    /** A model that tells which file it came from. */
    private record Named(String name, int version, String kind, List<String> features) implements Model {
        Named(Document file) {
            this("flow", 1, file.name() + " " + file.content().length, List.of());
        }

        @Override
        public Prediction apply(List<?> values) {
            throw new TemplateException("it predicts nothing");
        }
    }
}
