package org.fovea.streams.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import org.fovea.api.events.Notation;
import org.fovea.api.events.Notation.DecimalMark;
import org.fovea.api.events.ReadOptions;
import org.fovea.api.events.Recording;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The quick ways of reading must give what the general way gives. */
class ShortcutsTest {
    private static final Catalog STREAMS = new Catalog("t:a?power", "t:ab?power", "t:a,b?power", "t:a?state");
    private static final List<String> HEADERS = List.of(
            "time node measurement value",
            "measurement value time remark node",
            "time node power state",
            "time ab a?power a?state",
            "time ab unknown");
    private static final List<String> ODD_CELLS = List.of(
            "",
            "-",
            "-0",
            ".5",
            "5.",
            "1.234",
            "1,234",
            "0.125",
            "1,5",
            "1.5",
            "1e3",
            "1.2.3",
            "n/a",
            "up",
            "7 ",
            "\"8\"",
            "\"a,b\"",
            "a,b",
            "x\"y",
            "9007199254740993",
            "0.1234567890123456789",
            "46145",
            "46145.33333",
            "1700000000000",
            "170",
            "01/02/2024",
            "13/02/2024",
            "2024-01-02T03:04:05");

    @TempDir
    Path folder;

    @Test
    void routineRowsAreReadLikeAnyOther() throws IOException {
        for (int seed = 0; seed < 1500; seed++) {
            Random random = new Random(seed);
            String text = table(random);
            DecimalMark mark = random.nextInt(3) > 0 ? null : DecimalMark.values()[random.nextInt(2)];
            ReadOptions options = ReadOptions.DEFAULTS
                    .withNotation(new Notation(null, mark, Notation.DETECTED.zone(), null))
                    .skippingBadRows(folder.resolve("bad.csv"));
            // No routine row ends with a space.
            assertThat(outcome(text.replace("¬", ""), options))
                    .as(text)
                    .isEqualTo(outcome(text.replace('¬', ' '), options));
        }
    }

    @Test
    void plainDatesAreReadLikeAnyOther() throws IOException {
        Random random = new Random(2);
        StringBuilder text = new StringBuilder("time,ab\n");
        for (int row = 0; row < 20_000; row++) {
            text.append("%s-%02d-%02d¬%02d:%02d:%02d%s%s,%d\n"
                    .formatted(
                            pick(random, "0000", "1900", "1969", "2000", "2023", "2024", "20x4"),
                            random.nextInt(14),
                            random.nextInt(33),
                            random.nextInt(26),
                            random.nextInt(62),
                            random.nextInt(62),
                            pick(random, "", "", ".", ".5", ".25", ".123999", ".x"),
                            pick(random, "", "", "Z", "+01:00", "-03:30", "+18:00", "+19:00", "+01:60", "-0200", "x"),
                            row));
        }
        for (String zone : List.of("UTC", "-05:00", "Europe/Zurich")) {
            ReadOptions options = ReadOptions.DEFAULTS
                    .withNotation(new Notation(null, null, ZoneId.of(zone), null))
                    .skippingBadRows(folder.resolve("bad.csv"));
            assertThat(read(text.toString().replace('¬', 'T'), options))
                    .hasSizeGreaterThan(3000)
                    .isEqualTo(read(text.toString().replace('¬', '_'), options));
        }
    }

    @Test
    void aLargeFileIsReadAheadWholeAndHashed() throws IOException {
        Random random = new Random(3);
        StringBuilder text = new StringBuilder("time,ab\r\n");
        List<String> expected = new ArrayList<>();
        for (int time = 0; time < 150_000; time++) {
            long value = random.nextLong() >> 12;
            text.append(time).append(',').append(value).append("\r\n");
            expected.add(time + " ab?power " + (double) value);
        }
        byte[] bytes = text.toString().getBytes(StandardCharsets.UTF_8);
        Path packed = folder.resolve("e.csv.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(packed))) {
            out.write(bytes);
        }
        for (Path file : List.of(Files.write(folder.resolve("e.csv"), bytes), packed)) {
            try (Recording recording = Events.open(STREAMS, ReadOptions.DEFAULTS, file)) {
                assertThat(Events.lines(recording, STREAMS)).isEqualTo(expected);
                assertThat(recording.hashes().values())
                        .containsExactly(new Document("", Files.readAllBytes(file)).sha256());
            }
        }
    }

    /** Rounds of readings with a few odd cells. A ¬ stands before each line end that follows a cell without quotes. */
    private static String table(Random random) {
        String separator = pick(random, ",", ",", ";", "\t");
        String lineEnd = pick(random, "\n", "\r\n", "\r");
        String mark = separator.equals(",") ? "." : pick(random, ".", ",");
        String[] columns = HEADERS.get(random.nextInt(HEADERS.size())).split(" ");
        List<String> nodes = List.of("a", "ab", pick(random, "\"a,b\"", "A", "unknown"));
        StringBuilder text = new StringBuilder(String.join(separator, columns)).append(lineEnd);
        for (int row = 0; row < 24; row++) {
            List<String> cells = new ArrayList<>();
            for (String column : columns) {
                String usual = switch (column) {
                    case "time" -> String.valueOf(8 + row / 3);
                    case "node" -> nodes.get(row % 3);
                    case "measurement" -> "power";
                    default -> random.nextInt(200) - 50 + pick(random, "", mark + "5", mark + "25", mark + "125");
                };
                cells.add(random.nextInt(25) > 0 ? usual : ODD_CELLS.get(random.nextInt(ODD_CELLS.size())));
            }
            String line = String.join(separator, cells.subList(0, cells.size() - (random.nextInt(40) == 0 ? 1 : 0)));
            text.append(line).append(line.endsWith("\"") ? "" : "¬").append(lineEnd);
        }
        return text.toString();
    }

    private static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private List<String> read(String text, ReadOptions options) throws IOException {
        return Events.read(STREAMS, options, Events.write(folder.resolve("e.csv"), text));
    }

    private List<String> outcome(String text, ReadOptions options) throws IOException {
        try (Recording recording = Events.open(STREAMS, options, Events.write(folder.resolve("e.csv"), text))) {
            List<String> outcome = Events.lines(recording, STREAMS);
            outcome.add(recording.rejects().toString());
            if (Files.exists(options.badRows())) {
                // The space moves the column at which a row ends.
                Files.readAllLines(options.badRows())
                        .forEach(line -> outcome.add(
                                line.replaceFirst("(,\\d+),\\d+", "$1").replace(" ", "")));
            }
            return outcome;
        } catch (InputException e) {
            Diagnostic fault = e.diagnostics().get(0);
            return List.of(fault.position().line() + fault.message());
        }
    }
}
