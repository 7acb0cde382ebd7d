package org.fovea.folders.internal.out;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.fovea.api.events.MessageFormat;
import org.fovea.api.live.Intake;
import org.fovea.api.live.OutputStore;
import org.fovea.api.results.Log;
import org.fovea.api.source.Document;
import org.fovea.folders.internal.Thaw;
import org.fovea.live.internal.Rig;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutFolderTest {
    @TempDir
    Path folder;

    private Rig rig;
    private Path out;
    private Path file;
    private Path mark;
    private long second;

    @BeforeEach
    void start() {
        out = folder.resolve("out");
        file = out.resolve("results.jsonl");
        mark = out.resolve(".results.jsonl.mark");
        rig = server("home");
    }

    @AfterEach
    void stop() {
        rig.close();
    }

    @Test
    void eachLineIsWrittenOnceHoweverOftenItIsDelivered() throws IOException {
        FileSink sink = new FileSink(() -> folder, rig.output());
        try {
            thaw("north_1");
            List<OutputStore.Entry> entries = rig.output().read(0, OutputStore.Filter.of(sink.logs()), 100);
            sink.deliver(entries);
            sink.deliver(entries);
        } finally {
            sink.close();
        }

        for (Log log : Log.values()) {
            assertThat(out.resolve(log.fileName()))
                    .content()
                    .isEqualTo(stored(log))
                    .matches(text -> text.isEmpty() == log.isOfPrograms());
        }
    }

    @Test
    void aKillAtAnyByteLosesAndDoublesNothing() throws IOException {
        thaw("north_1");
        catchUp();
        byte[] earlierMark = Files.readAllBytes(mark);
        int earlier = (int) Files.size(file);
        thaw("south_1");
        byte[] whole = stored(Log.RESULTS).getBytes(UTF_8);

        // A power cut can also take back what the mark has counted.
        for (int length = 1; length <= whole.length; length++) {
            Files.write(file, Arrays.copyOf(whole, length));
            Files.write(mark, length % 3 == 0 && length > earlier ? new byte[0] : earlierMark);
            catchUp();
            assertThat(file).as("cut at %d", length).hasBinaryContent(whole);
        }
        assertThat(out.resolve("results.jsonl.cut-1")).doesNotExist();
    }

    @Test
    void zerosAndEditsAreCutOffAndKept() throws IOException {
        thaw("north_1");
        catchUp();
        Files.write(file, new byte[100], StandardOpenOption.APPEND);
        thaw("south_1");
        catchUp();
        assertThat(file).content().isEqualTo(stored(Log.RESULTS));
        assertThat(out.resolve("results.jsonl.cut-1")).hasBinaryContent(new byte[100]);

        String edited = Files.readString(file).replace("south_1", "mine");
        Files.writeString(file, edited);
        catchUp();
        assertThat(file).content().isEqualTo(stored(Log.RESULTS));
        assertThat(edited).endsWith(Files.readString(out.resolve("results.jsonl.cut-2")));
    }

    @Test
    void rotatedFilesHoldEachLineOnceWhateverComesBetween() throws IOException {
        Random random = new Random(5);
        StringBuilder rotated = new StringBuilder();
        catchUp();
        for (int step = 0; step < 60; step++) {
            thaw(random.nextBoolean() ? "north_1" : "south_1");
            byte[] earlierMark = Files.readAllBytes(mark);
            long earlier = Files.size(file);
            catchUp();
            switch (random.nextInt(4)) {
                case 0 -> {
                    rotated.append(Files.readString(file));
                    Files.move(file, folder.resolve("rotated"), REPLACE_EXISTING);
                }
                case 1 -> {
                    rotated.append(Files.readString(file));
                    Files.write(file, new byte[0]);
                }
                case 2 -> {
                    byte[] written = Files.readAllBytes(file);
                    Files.write(file, Arrays.copyOf(written, (int) random.nextLong(earlier, written.length + 1)));
                    Files.write(mark, earlierMark);
                }
                default -> {}
            }
            catchUp();
        }

        assertThat(rotated + Files.readString(file)).isEqualTo(stored(Log.RESULTS));
    }

    @Test
    void aDeletedFolderIsWrittenAgainWithoutAnyDelivery() throws IOException {
        thaw("north_1");
        OutFolder files = new OutFolder(out, rig.output());
        files.mend();
        rig.output().markDelivered(OutFolder.SINK, rig.output().last());

        Files.move(out, folder.resolve("gone"));
        files.mend();

        assertThat(file).content().isEqualTo(stored(Log.RESULTS));
    }

    @Test
    void aFullDiskFailsTheDeliveryAndLosesNothing() throws IOException {
        Path full = Path.of("/dev/full");
        assumeTrue(Files.exists(full), "needs Linux");
        thaw("north_1");
        Files.createDirectories(out);
        Files.createSymbolicLink(file, full);

        assertThatThrownBy(this::catchUp).isInstanceOf(IOException.class).hasMessageStartingWith(file + ": ");

        Files.delete(file);
        catchUp();
        assertThat(file).content().isEqualTo(stored(Log.RESULTS));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void aStoreFromAnOlderBackupHasTheLastWord(int thawsSinceTheRestore) throws IOException {
        thaw("north_1");
        String shared = stored(Log.RESULTS);
        thaw("north_1");
        catchUp();
        String lost = stored(Log.RESULTS).substring(shared.length());

        rig.close();
        rig = server("restored");
        thaw("north_1");
        for (int i = 0; i < thawsSinceTheRestore; i++) {
            thaw("south_1");
        }
        catchUp();

        assertThat(file).content().isEqualTo(stored(Log.RESULTS));
        assertThat(out.resolve("results.jsonl.cut-1")).content().isEqualTo(lost);
    }

    @ParameterizedTest
    @ValueSource(strings = {"nothing", "a kill", "a lost mark", "a torn end"})
    void linesThatTheStoreHasForgottenStay(String mishap) throws IOException {
        thaw("north_1");
        catchUp();
        long forgotten = rig.output().last();
        rig.output().markDelivered(OutFolder.SINK, forgotten);
        byte[] earlierMark = Files.readAllBytes(mark);
        thaw("south_1");
        if (!mishap.equals("nothing")) {
            catchUp();
        }
        switch (mishap) {
            case "a kill" -> Files.write(mark, earlierMark);
            case "a lost mark" -> Files.delete(mark);
            case "a torn end" -> Files.writeString(file, Files.readString(file).replaceAll(".{9}\n\\z", ""));
            default -> {}
        }
        OutputStore pruned = (OutputStore) java.lang.reflect.Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {OutputStore.class}, (proxy, method, arguments) -> {
                    if (method.getName().equals("read")) {
                        arguments[0] = Math.max((long) arguments[0], forgotten);
                    }
                    return method.invoke(rig.output(), arguments);
                });

        new OutFolder(out, pruned).catchUp(Log.RESULTS);

        assertThat(file).content().isEqualTo(stored(Log.RESULTS));
    }

    private Rig server(String name) {
        second = 0;
        Rig server = Rig.start(folder.resolve(name));
        server.deployments().putKnowledge(new Document("store.ttl", Thaw.KNOWLEDGE.getBytes(UTF_8)), "test");
        server.deployments()
                .putTemplate(new Document("thaw.sptl", Thaw.version(1).getBytes(UTF_8)), Map.of(), "test");
        return server;
    }

    /** Makes one interim and one final result. */
    private void thaw(String freezer) {
        second += 600;
        Document row = new Document("row", (second + "," + freezer + ",Temperature,-5").getBytes(UTF_8));
        rig.intake().submit(new Intake.Submission(new Intake.Source("test", "a"), null, MessageFormat.CSV, row));
        rig.intake().advanceTo((second + 180) * 1000);
    }

    private void catchUp() throws IOException {
        new OutFolder(out, rig.output()).catchUp(Log.RESULTS);
    }

    private String stored(Log log) {
        return rig.output().read(0, OutputStore.Filter.of(Set.of(log)), 10_000).stream()
                .map(entry -> entry.json() + "\n")
                .collect(Collectors.joining());
    }
}
