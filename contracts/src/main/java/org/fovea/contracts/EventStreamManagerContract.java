package org.fovea.contracts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.fovea.api.events.EventBatch;
import org.fovea.api.events.EventStreamManager;
import org.fovea.api.events.History;
import org.fovea.api.events.MessageFormat;
import org.fovea.api.events.MessageReader;
import org.fovea.api.events.ReadOptions;
import org.fovea.api.events.Recording;
import org.fovea.api.events.Rejects;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The promises of an {@link EventStreamManager}. An event is written {@code millis node value}. */
public abstract class EventStreamManagerContract {
    private static final String HEADER = "time,node,measurement,value\n";

    protected abstract EventStreamManager manager();

    @Test
    public void filesAreMergedByTimeWithTiesInOrderOfArrival(@TempDir Path folder) throws IOException {
        Path first =
                Files.writeString(folder.resolve("a.csv"), HEADER + "9,t:p1,Load,1\n2,t:p1,Load,3\n2,t:p1,Load,2\n");
        Path second = Files.writeString(folder.resolve("b.csv"), HEADER + "2.5,t:p2,Load,4\n");
        List<String> events = new ArrayList<>();

        try (Recording recording = manager().open(List.of(first, second), ReadOptions.DEFAULTS, streams())) {
            long newest = Long.MIN_VALUE;
            for (EventBatch batch = recording.next(); batch != null; batch = recording.next()) {
                assertThat(batch.time(0)).as("equal times come in one batch").isGreaterThan(newest);
                newest = batch.time(batch.size() - 1);
                events.addAll(shown(batch));
            }
            assertThat(recording.events()).isEqualTo(4);
            assertThat(recording.hashes().values())
                    .containsExactly(
                            new Document("", Files.readAllBytes(first)).sha256(),
                            new Document("", Files.readAllBytes(second)).sha256());
        }

        assertThat(events).containsExactly("2000 t:p1 3.0", "2000 t:p1 2.0", "2500 t:p2 4.0", "9000 t:p1 1.0");
    }

    @Test
    public void aFaultyFileIsRefusedWithItsLineBeforeAnythingRuns(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.csv"), HEADER + "1,t:p1,Load,1\nsoon,t:p1,Load,2\n");

        assertThatThrownBy(() -> manager().open(List.of(file), ReadOptions.DEFAULTS, streams()))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("a.csv:3");
    }

    @Test
    public void whatIsLeftOutIsCounted(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("a.csv"), HEADER + "1,t:p1,Load,1\nsoon,t:p1,Load,2\n3,t:p99,Load,3\n");
        ReadOptions options = ReadOptions.DEFAULTS.skippingBadRows(folder.resolve("bad.csv"));

        try (Recording recording = manager().open(List.of(file), options, streams())) {
            assertThat(recording.events()).isEqualTo(1);
            assertThat(recording.rejects()).isEqualTo(new Rejects(1, 1, Map.of("t:p99?Load", 1L)));
        }
    }

    @Test
    public void theHistoryGivesTheChosenStreamsInAHalfOpenFrame() {
        History history = manager().newHistory(streams());
        history.append(Pumps.between(Pumps.oneOverload(), 0, 7000));
        history.append(Pumps.between(Pumps.oneOverload(), 7000, Pumps.END));
        history.forgetBefore(5000);

        EventBatch read =
                history.read(new int[] {Pumps.stream("t:p1"), Pumps.stream("t:p3")}, new TimeFrame(5000, 15_000));

        assertThat(shown(read))
                .containsExactlyInAnyOrder("5000 t:p1 90.0", "5000 t:p3 10.0", "10000 t:p1 90.0", "10000 t:p3 10.0");
        assertThat(IntStream.range(0, read.size()).mapToLong(read::time).toArray())
                .isSorted();
    }

    @Test
    public void theHistoryKeepsTextsAndTheOrderWithinAStream() {
        EventBatch.Builder events = new EventBatch.Builder(2);
        events.add(1, Pumps.stream("t:p1"), Double.NaN, "off");
        events.add(1, Pumps.stream("t:p1"), 7, null);
        History history = manager().newHistory(streams());
        history.append(events.build());

        assertThat(shown(history.read(new int[] {Pumps.stream("t:p1")}, new TimeFrame(0, 2))))
                .containsExactly("1 t:p1 off", "1 t:p1 7.0");
    }

    @Test
    public void aMessagesFaultyRowsAreRefusedAndTheRestIsRead() {
        MessageReader.Message message =
                read(MessageFormat.CSV, "5,t:p1,Load,1\nsoon,t:p1,Load,2\n4,t:p99,Load,3\n3,t:p2,Load,4\n");

        assertThat(shown(message.events())).containsExactly("5000 t:p1 1.0", "3000 t:p2 4.0");
        assertThat(message.line(1)).isEqualTo(4);
        assertThat(message.refused()).map(MessageReader.Refused::line).containsExactly(2, 3);
    }

    @Test
    public void jsonIsReadAndNonsenseThrowsNothing() {
        String event = "{\"time\": 5, \"node\": \"t:p1\", \"measurement\": \"Load\", \"value\": 1}";

        assertThat(shown(read(MessageFormat.JSON, "[" + event + "]").events())).containsExactly("5000 t:p1 1.0");
        assertThat(read(MessageFormat.JSON, "{]").refused()).isNotEmpty();
    }

    private MessageReader.Message read(MessageFormat format, String body) {
        return manager().messageReader(streams()).read(format, body.getBytes(StandardCharsets.UTF_8));
    }

    private static StreamCatalog streams() {
        return Pumps.KNOWLEDGE.streams();
    }

    private static List<String> shown(EventBatch batch) {
        return IntStream.range(0, batch.size())
                .mapToObj(i -> batch.time(i) + " " + streams().node(batch.stream(i)) + " "
                        + Objects.requireNonNullElse(batch.payload(i), batch.value(i)))
                .toList();
    }
}
