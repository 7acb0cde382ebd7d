package org.fovea.tribuo.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fovea.api.functions.Model;
import org.fovea.api.learning.Examples;
import org.fovea.api.live.Archives;
import org.fovea.api.live.Deployments;
import org.fovea.api.live.HealthCheck;
import org.fovea.api.program.ProgramKind;
import org.fovea.api.program.ProgramSource;
import org.fovea.api.results.Log;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.eml.internal.program.EmlLanguage;
import org.fovea.eml.internal.spatial.SpatialLibrary;
import org.fovea.learning.internal.FileModelRepository;
import org.fovea.learning.internal.command.ModelCommand;
import org.fovea.learning.internal.model.Workshop;
import org.fovea.learning.internal.serve.Registry;
import org.fovea.learning.internal.serve.Upkeep;
import org.fovea.live.internal.Rig;
import org.fovea.live.internal.run.Managers;
import org.fovea.live.internal.store.StoreArchives;
import org.fovea.rules.internal.ApplicationLanguage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Models on a live server, without OSGi. */
class SwapTest {
    private static final Path EXAMPLE = Path.of("../../docs/examples/models").toAbsolutePath();
    private static final Pattern SCORED =
            Pattern.compile(".*\"interim\".*\"wear\":([\\d.]+),\"modelVersions\":\\{\"wear\":(\\d+)}.*");

    @TempDir
    Path folder;

    private final List<Model> services = new ArrayList<>();
    private final Workshop workshop = new Workshop(
            Desk.WORKSHOP.trainers(),
            Desk.WORKSHOP.files(),
            Desk.WORKSHOP.tables(),
            () -> List.copyOf(services),
            Desk.WORKSHOP.libraries());
    private Rig rig;
    private Desk desk;
    private Upkeep upkeep;
    private int next = 1;

    @BeforeEach
    void startWithKnowledge() {
        start(folder.resolve("home"), managers().with(new FileModelRepository(workshop)));
        rig.deployments().putKnowledge(example("plant.ttl"), "test");
    }

    @AfterEach
    void stop() {
        rig.close();
    }

    @Test
    void eachEventIsScoredOnceByTheVersionOfItsTime() {
        deploy("wear-1.json");
        deployTemplate();
        feed(4);
        assertThat(deploy("wear-2.json"))
                .contains("Version 2 of \"wear\" is active from event time 1970-01-01T00:00:05Z");
        feed(3);
        assertThat(desk.type("rollback wear"))
                .contains("Version 1 of \"wear\" is active from event time 1970-01-01T00:00:08Z");
        feed(2);

        assertThat(scored()).isEqualTo("0/1 0/1 0/1 0/1 1/2 1/2 1/2 0/1 0/1");
        assertThat(desk.type("list"))
                .containsPattern("wear +2 +linear +withdrawn +1970-01-01T00:00:08Z")
                .containsPattern("wear +1 +linear +active");
        assertThat(rig.operations().actions(0, 100))
                .filteredOn(action -> action.subject().equals("wear"))
                .extracting(action -> action.kind() + " " + action.detail() + " " + action.eventTime())
                .containsExactly(
                        "deploy-model version 1 null", "deploy-model version 2 5000", "rollback-model version 2 8000");
    }

    @Test
    void businessRulesAndPatternsSwitchAtTheSameTimeAndNameTheVersion() {
        for (Map.Entry<ProgramKind, String> program : Map.of(
                        ProgramKind.APPLICATION, "worn.yaml", ProgramKind.EML, "worn.xml")
                .entrySet()) {
            assertThat(rig.programs()
                            .put(ProgramSource.of(program.getKey(), example(program.getValue())), "test")
                            .status())
                    .isEqualTo(Deployments.Status.WAITING);
        }
        deploy("wear-1.json");
        feed(2);
        deploy("wear-2.json");
        feed(2);
        desk.type("rollback wear");
        feed(2);

        for (Log log : List.of(Log.RESPONSES, Log.MATCHES)) {
            assertThat(rig.lines(log)).hasSize(2).allMatch(line -> line.contains("\"modelVersions\":{\"wear\":2}"));
            assertThat(rig.lines(log).get(0)).contains("\"time\":3");
        }
    }

    @Test
    void aCrashAfterASwapLosesAndRepeatsNothing() throws IOException {
        deploy("wear-1.json");
        deployTemplate();
        feed(2);
        deploy("wear-2.json");
        feed(2);
        desk.type("rollback wear");
        feed(1);
        deploy("wear-2.json");
        feed(1);
        Path image = folder.resolve("image");
        Files.createDirectories(image.resolve(Archives.STORE).resolveSibling(""));
        new StoreArchives().copyStore(rig.home().path(), image.resolve(Archives.STORE));
        rig.close();

        start(image, managers().with(new FileModelRepository(workshop)));
        feed(1);

        assertThat(scored()).isEqualTo("0/1 0/1 1/2 1/2 0/1 1/2 1/2");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "version\": 1 | version\": 3} | not sound JSON",
                "1, \"kind\": \"linear\", \"features\": [\"vibration\"] | 3, \"kind\": \"linear\", \"features\": [\"heat\"] | this takes heat, but version 2",
                "\"bias\": 0 | \"bias\": 7 | has been used for other content; give this one version 3"
            })
    void aFaultyVersionIsRefusedAndTheOneBeforeStays(String sound, String faulty, String message) throws IOException {
        deploy("wear-1.json");
        deploy("wear-2.json");
        deployTemplate();
        desk.with(
                "bad.json",
                Files.readString(EXAMPLE.resolve("wear-1.json"))
                        .replaceAll("\\s+", " ")
                        .replace(sound, faulty));

        assertThatThrownBy(() -> desk.type("deploy bad.json"))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll(message.split("; "));
        feed(2);

        assertThat(scored()).isEqualTo("1/2 1/2");
    }

    @Test
    void aTemplateWaitsForItsModelAndNeverGetsAZeroWithoutIt() {
        assertThat(deployTemplate().reason()).contains("it waits for a model", "\"wear\"");
        deploy("wear-2.json");
        feed(2);
        assertThatThrownBy(() -> desk.type("rollback wear")).hasMessageContaining("no earlier version");
        desk.type("remove wear");
        feed(2);

        assertThat(scored()).isEqualTo("1/2 1/2");
        assertThat(rig.lines(Log.RESULTS)).last().asString().contains("\"failed\"", "there is no model or table");
    }

    @Test
    void aNameCannotComeBackInAShapeThatARunningTemplateCannotUse() {
        deploy("wear-1.json");
        deployTemplate();
        desk.type("remove wear");
        desk.with("rows.csv", "key,wear / 1,2")
                .with("wear.yaml", "source: csv / file: rows.csv / key: key / cache: none");

        assertThatThrownBy(() -> desk.type("deploy --table wear.yaml")).hasMessageContaining("phase 1 cannot read it");
        assertThat(desk.type("list")).doesNotContain("table");
    }

    @Test
    void processingWaitsWhileAModelCannotBeRead() {
        deploy("wear-2.json");
        deployTemplate();
        feed(1);

        rig.server().attach(managers());
        Rig.await(() -> rig.health().check().stream()
                .anyMatch(finding -> finding.message().contains("a model can be read again")));
        send(2);
        rig.server().attach(managers().with(new FileModelRepository(workshop)));
        feed(1);

        assertThat(scored()).isEqualTo("1/2 1/2 1/2 1/2");
    }

    @Test
    void aRollbackReturnsToALibrarysDefault() {
        Model usual = Desk.WORKSHOP.libraries().get().get(0).models().stream()
                .filter(model -> model.kind().equals("network"))
                .findFirst()
                .orElseThrow();
        desk.with("own.csv", String.join(",", usual.features()) + ",fire / 0,0,0,0 / 1,1,1,1");
        desk.type("train --kind network --set epochs=1 --data own.csv --deploy --name " + usual.name());

        assertThat(desk.type("rollback " + usual.name())).startsWith("The default of");
    }

    @Test
    void aBundlesModelComesAndGoesAsAVersion() {
        deploy("wear-1.json");
        deployTemplate();
        feed(1);
        services.add(workshop.reader().read(example("wear-2.json")));
        upkeep.tick();
        feed(1);
        assertThatThrownBy(() -> desk.type("rollback wear")).hasMessageContaining("stop that bundle");
        services.clear();
        upkeep.tick();
        feed(1);

        assertThat(scored()).isEqualTo("0/1 1/2 0/1");
    }

    @Test
    void aPeriodicTableGetsAVersionWhenItsRowsHaveChanged() {
        desk.with("rows.csv", "key,limit / a,1")
                .with("limits.yaml", "source: csv / file: rows.csv / key: key / cache: periodic / every: 10s");
        feed(1);
        desk.type("deploy --table limits.yaml");
        feed(10);
        upkeep.tick();
        desk.with("rows.csv", "key,limit / a,2");
        feed(1);
        upkeep.tick();
        assertThat(desk.type("predict limits a")).contains("\"limit\": 1", "\"version\": 1");

        feed(10);
        upkeep.tick();
        desk.with("rows.csv", "key,limit / a,2 / a,3");
        feed(10);
        upkeep.tick();

        assertThat(desk.type("predict limits a")).contains("\"limit\": 2", "\"version\": 2");
        assertThat(upkeep.check())
                .singleElement()
                .extracting(HealthCheck.Finding::level)
                .isEqualTo(HealthCheck.Level.DEGRADED);
    }

    @Test
    void aModelIsTrainedOnTheHistoryAndSwitchedIn() {
        feed(40);

        assertThat(desk.type("train --kind k-means --name modes --deploy"))
                .contains("on 32 examples: Vibration", "Version 1 of \"modes\" is active");
        assertThat(desk.type("train --kind k-means --name modes --deploy --from 21"))
                .contains("on 16 examples", "Version 2 of \"modes\" is active");
        assertThat(desk.type("evaluate modes@1")).contains("on 8 examples held out");
    }

    @Test
    void theFieldsOfBusinessEventsInTheHistoryAreColumns() {
        desk.with("jobs.yaml", """
                application: jobs
                events:
                  Job: {from: job, attributes: {size: float, seconds: float}}
                  Slow: {toStream: slow, attributes: {seconds: float}}
                infrastructure:
                  slow: {on: Job, if: seconds > 60, emit: Slow, copy: true}""");
        rig.programs()
                .put(ProgramSource.of(ProgramKind.APPLICATION, Rig.document(folder.resolve("jobs.yaml"))), "test");
        String jobs = IntStream.range(0, 20)
                .mapToObj(job -> "%d,job,%d,%d".formatted(job + 10, job % 7, 3 * (job % 7) + 2))
                .collect(Collectors.joining("\n", "time,type,size,seconds\n", ""));
        feed(2);
        assertThat(rig.send("jobs", null, jobs).accepted()).isEqualTo(20);

        assertThat(desk.type("train --kind linear --target seconds --out m.json"))
                .contains("on 16 examples: size -> seconds");
        assertThat(desk.calls("m.json").predict("m", 10)).isCloseTo(32, within(1e-9));
    }

    private static Managers managers() {
        return Rig.managers(
                true,
                Rig.windowFunctionsOnly(),
                List.of(new ApplicationLanguage(List.of()), new EmlLanguage(List.of(new SpatialLibrary()))),
                List.of());
    }

    private void start(Path home, Managers managers) {
        rig = Rig.start(home, Map.of(), Clock.systemUTC(), managers);
        Registry registry = new Registry(workshop, rig.server().models(), () -> {});
        upkeep = new Upkeep(registry, rig.server().models(), workshop.services());
        desk = new Desk(folder, new ModelCommand.Own(home, registry.as("test")));
    }

    private static Document example(String name) {
        return Rig.document(EXAMPLE.resolve(name));
    }

    private String deploy(String file) {
        return Objects.requireNonNull(desk.server()).administration().putModel(example(file));
    }

    private Deployments.Template deployTemplate() {
        return rig.deployments().putTemplate(example("scoring.sptl"), Map.of(), "test");
    }

    private void send(int events) {
        String rows = IntStream.range(next, next + events)
                .mapToObj(time -> time + ",pump,Vibration," + time % 5)
                .collect(Collectors.joining("\n"));
        next += events;
        assertThat(rig.send("pumps", null, rows).setAside()).isZero();
    }

    /** One event a second. */
    private void feed(int events) {
        send(events);
        rig.intake().advanceTo(next * 1000L);
    }

    /** Each result as its answer and the version that it names. */
    private String scored() {
        return rig.lines(Log.RESULTS).stream()
                .map(SCORED::matcher)
                .filter(Matcher::matches)
                .map(result -> Examples.label(Double.valueOf(result.group(1))) + "/" + result.group(2))
                .collect(Collectors.joining(" "));
    }
}
