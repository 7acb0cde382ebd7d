package org.fovea.cluster.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fovea.api.events.MessageFormat;
import org.fovea.api.live.Deployments;
import org.fovea.api.live.Intake;
import org.fovea.api.live.Monitor;
import org.fovea.api.live.Operations;
import org.fovea.api.live.OutputStore;
import org.fovea.api.live.Programs;
import org.fovea.api.live.UnavailableException;
import org.fovea.api.program.ProgramSource;
import org.fovea.api.results.Log;
import org.fovea.api.source.InputException;
import org.fovea.cluster.internal.gateway.Gateway;
import org.fovea.cluster.internal.gateway.Reception;
import org.fovea.cluster.internal.gateway.ResultsNode;
import org.fovea.cluster.internal.gateway.ResultsSender;
import org.fovea.live.internal.Rig;
import org.fovea.live.internal.River;
import org.fovea.live.internal.Toy;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(300)
class GatewayTest {
    private static final String WATCHER =
            River.TEXT.replace("name \"River\";", "name \"Watcher\"; watch template \"%s\" as other;");

    @TempDir
    private Path folder;

    private Cluster cluster;
    private final List<Rig> coordinators = new ArrayList<>();
    private Rig store;
    private Node node;
    private Gateway gateway;
    private Deployments deployments;

    @BeforeEach
    void start() throws IOException {
        cluster = new Cluster(folder, "partitions", 0, "coordinators", "east, west");
        cluster.worker("worker");
        for (String name : List.of("east", "west")) {
            Node coordinator = cluster.node(name, "coordinator");
            Rig rig = cluster.server(coordinator, Map.of());
            ResultsSender sender =
                    new ResultsSender(coordinator, rig.output(), rig.server().copies());
            cluster.keep(rig.deliverTo(sender));
            cluster.keep(new Reception(
                    coordinator,
                    rig.intake(),
                    rig.deployments(),
                    rig.programs(),
                    rig.operations(),
                    rig.monitor(),
                    sender));
            coordinators.add(rig);
        }
        node = cluster.node("gateway", "event-streams, knowledge, templates, results");
        store = cluster.keep(Rig.start(folder.resolve("gateway")));
        cluster.keep(new ResultsNode(node, store.server().copies()));
        gateway = new Gateway(node, Cluster.LOCAL.knowledge(), Cluster.LOCAL.templates());
        deployments = gateway.service(Deployments.class);
        deployments.putKnowledge(River.knowledge(1, 2), "test");
    }

    @AfterEach
    void stop() {
        cluster.close();
    }

    private void put(String name, String text) {
        deployments.putTemplate(Rig.document(name, text), Map.of(), "test");
    }

    private List<List<String>> placed() {
        return coordinators.stream()
                .map(rig -> rig.deployments().templates().stream()
                        .map(Deployments.Template::name)
                        .toList())
                .toList();
    }

    @Test
    void templatesOnDifferentCoordinatorsLookLikeOneServer() {
        put("river.sptl", River.TEXT);
        put("lake.sptl", River.TEXT.replace("River", "Lake"));
        Intake intake = gateway.service(Intake.class);
        Intake.Receipt receipt = intake.submit(new Intake.Submission(
                new Intake.Source("test", "gauges"),
                null,
                MessageFormat.CSV,
                Rig.document("rows", River.rows("0 n1 101, 1 n1 0, 2 n2 101, 3 n9 1"))));
        cluster.stopBroker();
        cluster.startBroker();
        assertThat(intake.advanceTo(20_000)).isEqualTo(20_000);

        assertThat(placed()).containsExactly(List.of("river.sptl"), List.of("lake.sptl"));
        assertThat(receipt.accepted()).isEqualTo(3);
        assertThat(receipt.examples()).extracting(Intake.SetAside::line).containsExactly(4);
        Operations operations = gateway.service(Operations.class);
        assertThat(operations.situations(null, false, 1, 2))
                .extracting(Operations.Situation::number)
                .containsExactly(2, 1);
        assertThat(operations.close("Lake", 2, "enough", "test")).isTrue();
        assertThat(store.lines(Log.values()))
                .containsExactlyInAnyOrderElementsOf(coordinators.stream()
                        .flatMap(rig -> rig.lines(Log.values()).stream())
                        .toList());
        assertThat(store.output()
                        .read(0, new OutputStore.Filter(Set.of(Log.RESULTS), null, 2, "closed", null, null), 9))
                .extracting(OutputStore.Entry::id)
                .containsExactly("Lake/2/1");
        assertThat(gateway.service(Monitor.class).statistics().accepted()).isEqualTo(3);

        store.server()
                .copies()
                .append("east", coordinators.get(0).server().copies().read(1, Long.MAX_VALUE));
        assertThat(River.results(store)).hasSize(3);
    }

    @Test
    void aWatcherStaysWithWhatItWatchesAndMistakesComeBack() {
        put("watcher.sptl", WATCHER.formatted("River"));
        put("river.sptl", River.TEXT);
        put("lake.sptl", River.TEXT.replace("River", "Lake"));
        assertThat(placed()).containsExactly(List.of("river.sptl", "watcher.sptl"), List.of("lake.sptl"));
        assertThatThrownBy(() -> put("watcher.sptl", WATCHER.formatted("Lake")))
                .hasMessageContaining("it must run together with watcher.sptl on east and with lake.sptl on west");
        assertThatThrownBy(() -> put("faulty.sptl", "name 7"))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("faulty.sptl:1:");

        Gateway forEvents = new Gateway(
                cluster.node("events", "event-streams"), Cluster.LOCAL.knowledge(), Cluster.LOCAL.templates());
        assertThatThrownBy(() -> forEvents.service(Deployments.class).removeTemplate("lake.sptl", true, "test"))
                .hasMessageContaining("the node events does not have the role templates");
        Gateway astray = new Gateway(
                cluster.node("astray", "knowledge", "coordinators", "north", "patience", "100ms"),
                Cluster.LOCAL.knowledge(),
                Cluster.LOCAL.templates());
        assertThatThrownBy(() -> astray.service(Deployments.class).knowledgeParts())
                .isInstanceOf(UnavailableException.class)
                .hasMessageContaining("for the coordinator north");
    }

    @Test
    void aProgramGoesToASoleCoordinatorAndIsOtherwiseLeftToItsUserToPlace() {
        ProgramSource counter = Toy.source("levels.toy", "log readings:Level");
        assertThatThrownBy(() -> gateway.service(Programs.class).put(counter, "test"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("go to the address of east or west");
        assertThatThrownBy(
                        () -> put("watcher.sptl", WATCHER.formatted("sums").replace("watch template", "watch stream")))
                .hasMessageContaining("deploy it at the address of that program's coordinator");

        Node ofOne = cluster.node("of-one", "templates", "coordinators", "west");
        new Gateway(ofOne, Cluster.LOCAL.knowledge(), Cluster.LOCAL.templates())
                .service(Programs.class)
                .put(counter, "test");
        Intake intake = gateway.service(Intake.class);
        intake.submit(new Intake.Submission(
                new Intake.Source("test", "gauges"),
                null,
                MessageFormat.CSV,
                Rig.document("rows", River.rows("0 n1 1, 1 n2 2"))));
        intake.advanceTo(5_000);

        assertThat(gateway.service(Programs.class).list())
                .extracting(Programs.Deployed::name)
                .containsExactly("levels.toy");
        assertThat(store.lines(Log.values()))
                .hasSize(2)
                .isEqualTo(coordinators.get(1).lines(Log.values()));
        assertThat(gateway.service(Programs.class).remove("levels.toy", "test")).isTrue();
    }
}
