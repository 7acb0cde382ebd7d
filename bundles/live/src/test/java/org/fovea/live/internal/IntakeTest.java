package org.fovea.live.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.fovea.api.events.MessageFormat;
import org.fovea.api.live.Intake;
import org.fovea.api.live.Monitor;
import org.fovea.api.live.UnavailableException;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.model.Times;
import org.fovea.api.results.Log;
import org.fovea.live.internal.store.StoreArchives;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IntakeTest {
    private static final Duration MINUTE = Duration.ofMinutes(1);

    @TempDir
    Path home;

    private final HandClock clock = new HandClock(10_000);
    private Rig rig;

    private void start(Map<String, String> settings) {
        if (rig != null) {
            rig.close();
        }
        rig = Rig.start(home, settings, clock, Rig.managers(true, Rig.libraries()));
        River.deploy(rig);
    }

    @AfterEach
    void stop() {
        rig.close();
    }

    private Intake.Receipt send(String source, String events) {
        return rig.send(source, null, River.rows(events));
    }

    private long watermark() {
        return rig.monitor().statistics().watermark() / 1000;
    }

    private long after(Duration time) {
        clock.advance(time);
        rig.server().followClock();
        return watermark();
    }

    @Test
    void disorderWithinTheLatenessIsPutRight() {
        start(Map.of());
        List.of("0 n1 101", "3 n1 3", "2 n1 2", "2 n1 2.5", "1 n1 1", "4 n1 0").forEach(event -> send("a", event));
        rig.intake().advanceTo(10_000);
        assertThat(River.results(rig)).containsExactly("River/1/1 final {seen:[101,1,2,2.5,3,0],by:first}");
    }

    @Test
    void whatCannotBeTakenIsSetAsideWithItsReason() {
        start(Map.of());
        send("a", "100 n1 1");
        Intake.Receipt receipt = send("a", "94 n1 1, 95 n1 1, 10301 n1 1, x n1 1, 96 n9 1, 10300 n1 1");
        assertThat(receipt.accepted()).isEqualTo(2);
        assertThat(watermark()).as("capped at the wall clock").isEqualTo(9_995);
        start(Map.of());
        assertThat(rig.intake().setAside(0, 10))
                .isEqualTo(receipt.examples())
                .map(entry -> entry.line() + " " + entry.kind())
                .containsExactly("1 LATE", "3 FUTURE", "4 MALFORMED", "5 MALFORMED");
        assertThat(receipt.examples().get(0).reason()).isEqualTo("it is late: its time 94 is 1 s before the watermark");
        assertThat(receipt.examples().get(0).text())
                .isEqualTo(
                        "{\"time\":\"1970-01-01T00:01:34Z\",\"node\":\"t:n1\",\"measurement\":\"Level\",\"value\":1.0}");
        assertThatThrownBy(() -> rig.intake().advanceTo(10_301_000)).hasMessageContaining("lies in the future");
    }

    @Test
    void theSlowestSourceHoldsTheWatermarkUntilItIsIdle() {
        start(Map.of());
        send("slow", "100 n1 1");
        send("fast", "200 n2 1");
        assertThat(after(Duration.ofSeconds(59))).isEqualTo(95);
        start(Map.of());
        send("fast", "300 n2 1");
        assertThat(after(Duration.ofSeconds(59)))
                .as("a restart gives a source its time anew")
                .isEqualTo(95);
        send("fast", "400 n2 1");
        assertThat(after(Duration.ofSeconds(1))).isEqualTo(395);
        assertThat(rig.monitor().statistics().sources())
                .map(Monitor.SourceStatus::idle)
                .containsExactly(false, true);
        assertThat(after(MINUTE)).isEqualTo(395);
        assertThat(after(MINUTE)).isEqualTo(395);
        assertThat(River.health(rig)).containsExactly("DEGRADED all sources are silent, so time holds");
    }

    @Test
    void aSourceWithABacklogIsNotIdleAndOneThatEndedIsNotAwaited() {
        start(Map.of());
        send("slow", "100 n1 1");
        rig.intake().reportBacklog("test", true);
        after(MINUTE);
        send("fast", "200 n2 1");
        assertThat(after(MINUTE)).isEqualTo(95);
        rig.intake().endSource(new Intake.Source("test", "slow"));
        assertThat(watermark()).isEqualTo(195);
    }

    @Test
    void timeCanFollowTheWallClockThroughSilence() {
        start(Map.of("silence.advances", "true"));
        send("a", "100 n1 1");
        assertThat(after(MINUTE)).isEqualTo(95);
        assertThat(after(Duration.ofSeconds(7))).isEqualTo(102);
    }

    @Test
    void producersAreHeldBackWhileProcessingIsBehind() {
        start(Map.of("backlog", "2", "patience", "0s"));
        rig.server().detach();
        send("a", "0 n1 101, 1 n1 0");
        assertThatThrownBy(() -> send("a", "20 n1 1"))
                .isInstanceOf(UnavailableException.class)
                .hasMessageStartingWith("processing is 2 events behind: a manager is away");
        rig.server().configure(Map.of("backlog", "2"));
        rig.server().attach(Rig.managers(true, Rig.libraries()));
        assertThat(send("a", "20 n1 1").accepted()).isEqualTo(1);
    }

    @Test
    void aSourceThatRunsAheadIsHeldBackButNotTheSlowest() {
        start(Map.of("pending", "3", "patience", "0s"));
        send("slow", "0 n1 1");
        send("fast", "100 n2 1, 101 n2 1");
        Rig.await(() -> rig.monitor().statistics().pending() == 3);
        assertThatThrownBy(() -> send("fast", "102 n2 1"))
                .hasMessageStartingWith("3 events are waiting for the watermark");
        assertThat(send("slow", "100 n1 1").accepted()).isEqualTo(1);
    }

    @Test
    void eventsAreRefusedWhenTheDiskIsNearlyFull() {
        start(Map.of());
        rig.server().configure(Map.of("disk.reserve", "999999GB"));
        assertThatThrownBy(() -> rig.send("a", "key", River.rows("0 n1 1")))
                .isInstanceOfSatisfying(
                        UnavailableException.class,
                        e -> assertThat(e.why()).isEqualTo(UnavailableException.Cause.NO_SPACE));
        assertThat(River.health(rig)).singleElement().asString().startsWith("DOWN the disk has less than");
        rig.server().configure(Map.of());
        assertThat(rig.send("a", "key", River.rows("0 n1 1"))).isEqualTo(new Intake.Receipt(1, 0, false, List.of()));
    }

    @Test
    void theKeyOfAMessageThatWasUnreadableCanBeUsedAgain() {
        start(Map.of());
        Intake.Submission unread = new Intake.Submission(
                new Intake.Source("test", "a"), "key", MessageFormat.CSV, Rig.document("rows", "?"), "it is no text");
        assertThat(rig.intake().submit(unread).examples())
                .map(Intake.SetAside::reason)
                .containsExactly("it is no text");
        assertThat(rig.send("a", "key", River.rows("0 n1 1")).accepted()).isEqualTo(1);
    }

    @Test
    void manyProducersAtOnceHaveEachMessageTakenOnce() {
        start(Map.of("lateness", "1h"));
        long repeated = IntStream.range(0, 400)
                .parallel()
                .filter(i -> rig.send("a", "k" + (i % 200), River.rows(i % 200 + " n1 1"))
                        .repeated())
                .count();
        assertThat(repeated).isEqualTo(200);
        assertThat(rig.monitor().statistics().accepted()).isEqualTo(200);
    }

    @Test
    void historyIsKeptForItsRetentionAndCanBeExported() throws IOException {
        start(Map.of("retention", "1d", "history", "100s"));
        River.feed(rig, "0 n1 101, 1 n1 0", 20);
        send("a", "0 n1 1");
        clock.advance(Duration.ofHours(12));
        River.feed(rig, "1000.5 n2 high", 1_050);
        rig.operations().mute(List.of("n3"), null, "so that a snapshot is taken", "test");
        rig.server().keepHouse();
        assertThat(history()).hasSize(3);
        clock.advance(Duration.ofDays(2));
        rig.server().configure(Map.of("retention", "one month", "history", "100s", "treads", "1"));
        rig.server().keepHouse();
        assertThat(history()).hasSize(3);
        assertThat(River.health(rig))
                .contains(
                        "DEGRADED org.fovea.live: retention must be written like 30s, not \"one month\"",
                        "DEGRADED org.fovea.live: there is no setting treads; did you mean threads?");
        start(Map.of("retention", "1d", "history", "100s"));
        rig.server().keepHouse();
        assertThat(history())
                .containsExactly(
                        "{\"time\":\"1970-01-01T00:16:40.500Z\",\"node\":\"<urn:test#n2>\",\"measurement\":\"Level\",\"value\":\"high\"}");
        assertThat(rig.intake().setAside(0, 10)).isEmpty();
        assertThat(rig.lines(Log.values())).hasSize(1);
    }

    private List<String> history() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        new StoreArchives().exportEvents(home, new TimeFrame(0, Times.LIMIT), out);
        return out.toString(StandardCharsets.UTF_8).lines().toList();
    }

    @Test
    void aFullQueueCannotStopTheWatermarkForGood() {
        start(Map.of("pending", "2", "patience", "0s", "lateness", "100s"));
        send("slow", "100 n1 1, 101 n1 1, 102 n1 1, 103 n1 1");
        Rig.await(() -> rig.monitor().statistics().pending() == 4);
        assertThatThrownBy(() -> send("slow", "103 n2 1")).isInstanceOf(UnavailableException.class);
        assertThat(send("slow", "104 n1 1").accepted())
                .as("it moves the slowest source on")
                .isEqualTo(1);
        rig.intake().reportBacklog("test", true);
        assertThatThrownBy(() -> send("fast", "500 n2 1")).isInstanceOf(UnavailableException.class);
        after(MINUTE);
        after(MINUTE);
        assertThat(send("fast", "500 n2 1").accepted())
                .as("the slow one has turned idle")
                .isEqualTo(1);
        assertThat(watermark()).isEqualTo(400);
    }

    @Test
    void recoveryReadsNoOldEventsForTheSakeOfAnEarlyOne() {
        start(Map.of("history", "10s"));
        send("backfill", "0 n1 1");
        send("live", "9000 n2 1");
        send("backfill", "100 n3 1");
        send("backfill", "1000 n1 2");
        rig.intake().advanceTo(0);
        start(Map.of("history", "10s"));
        assertThat(rig.monitor().streams("", 0, 3)).map(Monitor.Stream::time).containsOnlyNulls();
    }
}
