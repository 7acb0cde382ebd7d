package org.fovea.player.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fovea.api.events.EventBatch;
import org.fovea.api.events.MessageFormat;
import org.fovea.api.events.ReadOptions;
import org.fovea.api.events.Recording;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.live.HealthCheck.Finding;
import org.fovea.api.live.Intake;
import org.fovea.api.live.Monitor;
import org.fovea.api.live.Player;
import org.fovea.api.live.Player.Advance;
import org.fovea.api.live.Player.Phase;
import org.fovea.api.live.Player.Request;
import org.fovea.api.live.Player.Status;
import org.fovea.api.live.UnavailableException;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.live.internal.Rig;
import org.fovea.streams.internal.LocalEventStreamManager;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class PlaysTest {
    private static final String HEADER = "time,node,measurement,value\n";
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    @TempDir
    Path home;

    private final List<Intake.Submission> submitted = new CopyOnWriteArrayList<>();
    private final Semaphore calls = new Semaphore(0);
    private volatile int callsAllowed = Integer.MAX_VALUE;
    private volatile Optional<String> obstacle = Optional.empty();
    private Rig rig;
    private Plays plays;

    @BeforeEach
    void start() throws IOException {
        rig = Rig.start(home);
        String nodes = "id,measurements\na,power;state;detail\n\"b, \"\"c\"\"\",power\n";
        rig.deployments().putKnowledge(new Document("nodes.csv", nodes.getBytes(UTF_8)), "test");
        plays = new Plays(stage(), null);
    }

    @AfterEach
    void stop() {
        plays.close();
        rig.close();
    }

    @Test
    void everyKindOfValueArrivesAsItWasRecorded() throws Exception {
        Files.writeString(home.resolve("mixed.jsonl"), """
                {"time": 0.25, "node": "b, \\"c\\"", "measurement": "power", "value": -1.5e-7}
                {"time": 0, "node": "a", "measurement": "state", "value": "up\\n\\u00e9"}
                {"time": 46145.5, "node": "a", "measurement": "detail", "value": {"value": 3, "tags": [true, null, "x"], "in": {"n": 1.5}}}
                """);

        Status status = playToTheEnd(request("mixed.jsonl", Player.FULL_SPEED, false, Advance.AUTO));

        assertThat(status.played()).isEqualTo(3);
        assertThat(status.setAside()).isZero();
        StreamCatalog streams = rig.deployments().knowledge().streams();
        LocalEventStreamManager events = new LocalEventStreamManager();
        try (Recording recording = events.open(List.of(home.resolve("mixed.jsonl")), ReadOptions.DEFAULTS, streams)) {
            assertThat(submitted.stream()
                            .map(message -> events.messageReader(streams)
                                    .read(message.format(), message.body().content())
                                    .events())
                            .flatMap(PlaysTest::describe))
                    .containsExactlyElementsOf(Stream.generate(recording::next)
                            .takeWhile(Objects::nonNull)
                            .flatMap(PlaysTest::describe)
                            .toList());
        }
    }

    @Test
    void anEventOfAHistoryKeepsItsOwnTimeAndFields() throws Exception {
        String line = """
                {"time":"2020-01-01T00:00:09Z","node":"node:a","measurement":"power","value":2.0,\
                "statedTime":"2020-01-01T00:00:05Z","fields":{"unit":"W"}}
                """;
        Files.writeString(home.resolve("history.jsonl"), line);

        Status status = playToTheEnd(request("history.jsonl", Player.FULL_SPEED, false, Advance.AUTO));

        assertThat(status.played()).isEqualTo(1);
        assertThat(submitted)
                .map(message -> new String(message.body().content(), UTF_8))
                .containsExactly(line);
    }

    @ParameterizedTest
    @CsvSource({"AUTO,false,true", "AUTO,true,false", "ALWAYS,true,true", "NEVER,false,false"})
    void theWatermarkPassesTheLastEventOnlyIfAskedOrHarmless(Advance advance, boolean otherSource, boolean passes)
            throws Exception {
        if (otherSource) {
            Document row = new Document("row", "1000,a,power,1".getBytes(UTF_8));
            rig.intake().submit(new Intake.Submission(new Intake.Source("http", "x"), null, MessageFormat.CSV, row));
        }

        playToTheEnd(request(recording(20), Player.FULL_SPEED, false, advance));

        Monitor.Statistics statistics = rig.monitor().statistics();
        assertThat(statistics.watermark() > 1_019_000).isEqualTo(passes);
        assertThat(statistics.sources())
                .noneMatch(source -> source.source().connector().equals("player"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPlayCarriesOnAfterAKillWithNoEventLostOrTwice(boolean stateIsFarBehind) throws Exception {
        callsAllowed = 3;
        plays.play(request(recording(2_200), Player.FULL_SPEED, false, Advance.AUTO));
        calls.acquire(3);
        plays.close();
        StateFile file = StateFile.of(home.resolve("player"), "test");
        assertThat(file.read().position().played())
                .isLessThan(rig.monitor().statistics().accepted());
        if (stateIsFarBehind) {
            file.write(file.read().with(Position.START));
        }

        callsAllowed = Integer.MAX_VALUE;
        plays = new Plays(stage(), null);

        assertThat(plays.await("test", PATIENCE).orElseThrow())
                .extracting(Status::phase, Status::played, Status::setAside)
                .containsExactly(Phase.DONE, 2_200L, 0L);
        assertThat(rig.monitor().statistics().accepted()).isEqualTo(2_200);
    }

    @Test
    void aPauseOutlivesARestartAndAStopEndsTheSource() throws Exception {
        plays.play(request(recording(3), 1e-5, false, Advance.AUTO));
        calls.acquire();

        assertThat(plays.pause("test")).isTrue();
        plays.close();
        plays = new Plays(stage(), null);
        assertThat(plays.plays()).extracting(Status::phase).containsExactly(Phase.PAUSED);
        assertThatThrownBy(() -> plays.play(request("events.csv", 1, false, Advance.AUTO)))
                .hasMessage("test: a play of this name is going on; stop it, or choose another name [bad-play]");

        assertThat(plays.resume("test")).isTrue();
        calls.acquire();
        assertThat(plays.stop("test")).isTrue();

        assertThat(plays.plays()).extracting(Status::phase).containsExactly(Phase.STOPPED);
        assertThat(plays.resume("test")).isFalse();
        assertThat(rig.monitor().statistics().sources()).isEmpty();
        assertThat(plays.stop("test")).isTrue();
        assertThat(home.resolve("player")).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(doubles = {20_000, Player.FULL_SPEED})
    void aFastShiftedPlayEndsInThePresentAndNeverLiesAheadOfTheClock(double speed) throws Exception {
        long before = Instant.now().toEpochMilli();

        Status status = playToTheEnd(request(recording(1_000), speed, true, Advance.AUTO));

        assertThat(status.setAside()).isZero();
        assertThat(status.time()).isBetween(before, Instant.now().toEpochMilli());
    }

    @ParameterizedTest
    @CsvSource({"1,61000,0,1000", "60,120000,0,1000", "0.5,61000,500,1500", "Infinity,999999,0,0"})
    void eventsAreDueAtTheirSpeed(double speed, long recorded, long elapsed, long wait) {
        assertThat(new Pace(7_000, 60_000, speed).until(recorded, 7_000 + elapsed))
                .isEqualTo(wait);
    }

    @Test
    void aFaultyOrLateRecordingSendsNothingAndLeavesNothing() throws Exception {
        Files.writeString(home.resolve("bad.csv"), HEADER + "1,a,power,1\n2,a,power,1O\n");
        assertThatThrownBy(() -> plays.play(request("bad.csv", 1, false, Advance.AUTO)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("bad.csv:3:");

        rig.intake().advanceTo(1_001_000);
        String late = recording(3);
        assertThatThrownBy(() -> plays.play(request(late, 1, false, Advance.AUTO)))
                .hasMessageStartingWith(
                        "events.csv: the recording begins at 1970-01-01T00:16:40Z, before the watermark, 1970-01-01T00:16:41Z");

        assertThat(submitted).isEmpty();
        assertThat(plays.plays()).isEmpty();
        assertThat(home.resolve("player")).isEmptyDirectory();
    }

    @Test
    void aRecordingThatHasChangedIsNotResumed() throws Exception {
        plays.play(request(recording(3), 1e-5, false, Advance.AUTO));
        plays.close();
        recording(4);

        plays = new Plays(stage(), null);

        assertThat(plays.await("test", PATIENCE).orElseThrow().phase()).isEqualTo(Phase.FAILED);
        assertThat(plays.findings())
                .extracting(Finding::message)
                .containsExactly(
                        "test: failed: events.csv: the recording has changed since it began to play [changed-recording]");
    }

    @Test
    void theConfiguredPlayWaitsForTheServerGoesOnAtANewSpeedAndIsPlayedOnce() throws Exception {
        recording(50);
        obstacle = Optional.of("waiting for an active template");
        configure("0.00001");
        assertThat(plays.await(Settings.PLAY, Duration.ofMillis(100))
                        .orElseThrow()
                        .phase())
                .isEqualTo(Phase.STARTING);

        obstacle = Optional.empty();
        calls.acquire();
        configure("max");
        assertThat(plays.await(Settings.PLAY, PATIENCE).orElseThrow().phase()).isEqualTo(Phase.DONE);
        configure("max");

        assertThat(plays.plays()).extracting(Status::phase).containsExactly(Phase.DONE);
        assertThat(rig.monitor().statistics().accepted()).isEqualTo(50);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            version=2 | it has version 2, and this release reads version 1
            version=1 | it is damaged (name is missing)
            ''        | it is damaged (version is missing)
            """)
    void anUnreadableStateIsReportedAndNotPlayedOver(String content, String why) throws IOException {
        recording(3);
        Files.writeString(home.resolve("player/configured.state"), content);

        configure("max");

        assertThat(plays.plays()).isEmpty();
        assertThat(plays.findings())
                .extracting(Finding::message)
                .containsExactly("player/configured.state is not resumed: " + why);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            speed    | 0       | speed: expected a number above 0 or max, but got '0' [bad-setting]
            speed    | 1,5     | speed: expected a number above 0 or max, but got '1,5' [bad-setting]
            sped     | 2       | sped: there is no such setting; did you mean speed? [bad-setting]
            times    | today   | times: expected original or now, but got 'today' [bad-setting]
            advance  | true    | advance: expected auto or always or never, but got 'true' [bad-setting]
            timezone | Nowhere | timezone: "Nowhere" is not known [bad-option]
            """)
    void aBadSettingIsNamed(String name, String value, String message) {
        assertThatThrownBy(() -> Settings.request(Map.of("events", "a.csv", "service.pid", Settings.PID, name, value)))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith(message);
    }

    private void configure(String speed) {
        plays.close();
        plays = new Plays(stage(), Settings.request(Map.of("events", "events.csv", "speed", speed)));
    }

    private Status playToTheEnd(Request request) throws InterruptedException {
        plays.play(request);
        Status status = plays.await(request.name(), PATIENCE).orElseThrow();
        assertThat(status.phase()).as(status.note()).isEqualTo(Phase.DONE);
        return status;
    }

    private static Request request(String file, double speed, boolean shifted, Advance advance) {
        return new Request("test", List.of(Path.of(file)), Map.of(), speed, shifted, advance);
    }

    /** One event a second, from second 1,000. */
    private String recording(int events) throws IOException {
        Files.writeString(
                home.resolve("events.csv"),
                IntStream.range(0, events)
                        .mapToObj(i -> (1_000 + i) + ",a,power," + i + "\n")
                        .collect(Collectors.joining("", HEADER, "")));
        return "events.csv";
    }

    private static Stream<String> describe(EventBatch events) {
        return IntStream.range(0, events.size())
                .mapToObj(
                        i -> events.time(i) + " " + events.stream(i) + " " + events.value(i) + " " + events.payload(i));
    }

    /** The real intake, overheard. Its last allowed call is taken but never answered, as when the process dies. */
    private Stage stage() {
        Intake intake = (Intake) Proxy.newProxyInstance(
                Intake.class.getClassLoader(), new Class<?>[] {Intake.class}, (proxy, method, arguments) -> {
                    try {
                        Object answer = method.invoke(rig.intake(), arguments);
                        if (method.getName().equals("submit")) {
                            ((List<?>) arguments[0]).forEach(message -> submitted.add((Intake.Submission) message));
                            calls.release();
                            if (--callsAllowed == 0) {
                                new CountDownLatch(1).await();
                            }
                        }
                        return answer;
                    } catch (InvocationTargetException e) {
                        throw e.getCause();
                    } catch (InterruptedException e) {
                        throw new UnavailableException(UnavailableException.Cause.AWAY, "killed");
                    }
                });
        return new Stage(home, intake, rig.deployments(), rig.monitor(), new LocalEventStreamManager(), () -> obstacle);
    }
}
