package org.fovea.streams.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.streams.internal.Events.PLANT;
import static org.fovea.streams.internal.Events.PORTS;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.GZIPInputStream;
import org.fovea.api.events.Columns;
import org.fovea.api.events.EventBatch;
import org.fovea.api.events.Progress;
import org.fovea.api.events.ReadOptions;
import org.fovea.api.events.Recording;
import org.fovea.api.events.Rejects;
import org.fovea.api.model.Times;
import org.fovea.streams.internal.read.RecordingReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourcesTest {
    @TempDir
    Path folder;

    @Test
    void equalTimesKeepTheOrderOfFilesAndRows() throws IOException {
        Path later = write("in/part10.CSV", "time,a¶5,4¶1,0");
        write("in/part2.csv", "time,a¶9,5¶5,2¶5,3¶2,1");
        write("in/notes.md", "no events");
        write("in/.hidden.csv", "no events");
        assertThat(Events.read(PLANT, ReadOptions.DEFAULTS, folder.resolve("in"), later))
                .containsExactly(
                        "1 a?power 0.0",
                        "2 a?power 1.0",
                        "5 a?power 2.0",
                        "5 a?power 3.0",
                        "5 a?power 4.0",
                        "9 a?power 5.0");
    }

    @Test
    void standardInputIsReadAndHashed() throws Exception {
        byte[] bytes = "time;a\n1;1.234\n2;0,5\n".getBytes(StandardCharsets.UTF_8);
        try (Recording recording = RecordingReader.read(
                List.of(Path.of("-")),
                new ByteArrayInputStream(bytes),
                ReadOptions.DEFAULTS,
                PLANT,
                List.of(),
                Progress.NONE)) {
            assertThat(Events.lines(recording, PLANT)).containsExactly("1 a?power 1234.0", "2 a?power 0.5");
            assertThat(recording.hashes())
                    .isEqualTo(Map.of(
                            "<stdin>",
                            HexFormat.of()
                                    .formatHex(
                                            MessageDigest.getInstance("SHA-256").digest(bytes))));
        }
    }

    @Test
    void aMappingFileGivesEachFileItsStream() throws IOException {
        write("in/one.csv", "volts,when,kW¶230,1,5");
        write("in/sub/two.csv", "2;6,5¶3;7");
        Path mapping = write(
                "in/mapping.csv",
                "file,node,measurement,time column,value column¶one.csv,a,power,when,3¶sub/two.csv,b,,,");
        for (Path input : List.of(mapping, mapping.getParent())) {
            assertThat(Events.read(PLANT, ReadOptions.DEFAULTS, input))
                    .containsExactly("1 a?power 5.0", "2 b?power 6.5", "3 b?power 7.0");
        }
    }

    @Test
    void eachColumnOptionAppliesToTheFilesThatHaveIt() throws IOException {
        Path counters = write("c.csv", "at,device,port,tx,received¶1,r1,e0,5,6");
        Path states = write("s.csv", "time,device,port,kind,now¶2,r1,e0,state,down");
        Columns columns =
                new Columns("at", List.of("device", "port"), null, "kind", List.of("tx=sent", "received", "now"));
        assertThat(Events.read(PORTS, ReadOptions.DEFAULTS.withColumns(columns), counters, states))
                .containsExactly("1 r1_e0?sent 5.0", "1 r1_e0?received 6.0", "2 r1_e0?state down");
    }

    @Test
    void anOptionMakesNumbersText() throws IOException {
        assertThat(Events.read(
                        PLANT,
                        ReadOptions.DEFAULTS.withTextMeasurements(Set.of("power")),
                        write("e", "time,a¶1,007¶2,off")))
                .containsExactly("1 a?power 007", "2 a?power off");
    }

    @Test
    void anObjectIsARecordWhoseValueFieldIsItsNumber() throws IOException {
        Path file = write("e", "{\"time\":1,\"node\":\"a\",\"value\":{\"value\":2.5,\"n\":3,\"tags\":[\"x\",true]}}");
        try (Recording recording = Events.open(PLANT, ReadOptions.DEFAULTS, file)) {
            EventBatch batch = recording.next();
            assertThat(batch.value(0)).isEqualTo(2.5);
            assertThat(batch.payload(0)).isEqualTo(Map.of("value", 2.5, "n", 3L, "tags", List.of("x", true)));
        }
    }

    @Test
    void whatIsLeftOutIsCountedAndListed() throws IOException {
        Path file = write("e", "time,a,b,c¶1,oops,,1¶2,1,2,3¶=1+1;@x,1,2,3¶4,1,2x,3¶5,7,,x");
        Path list = folder.resolve("out/bad-rows.csv");
        try (Recording recording = Events.open(PLANT, ReadOptions.DEFAULTS.skippingBadRows(list), file)) {
            assertThat(Events.lines(recording, PLANT))
                    .containsExactly("2 a?power 1.0", "2 b?power 2.0", "5 a?power 7.0");
            assertThat(recording.rejects()).isEqualTo(new Rejects(3, 2, Map.of("c?power", 2L)));
        }
        assertThat(Files.readAllLines(list))
                .hasSize(4)
                .contains(file + ",4,1,\"'\"\"=1+1;'@x\"\" is not a time\",\"'=1+1;'@x,1,2,3\"");
    }

    @Test
    void realRouterCountersAreRead() throws IOException {
        Path file = Path.of(
                System.getProperty("fovea.data", ""), "link-failure-cisco/S-200202_2014_evtmix-1/counters.csv.gz");
        assumeTrue(Files.exists(file), "the public data sets are not here");
        List<String[]> rows;
        try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
            rows = new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .skip(1)
                    .map(row -> row.split(","))
                    .toList();
        }
        Catalog catalog = new Catalog(rows.stream()
                .map(row -> "n:" + row[1] + "/" + row[2] + "?bytesSent")
                .distinct()
                .toArray(String[]::new));
        Columns columns = new Columns(null, List.of("device", "interface"), null, null, List.of());
        assertThat(Events.read(catalog, ReadOptions.DEFAULTS.withColumns(columns), file))
                .isEqualTo(rows.stream()
                        .map(row -> Times.format(Instant.parse(row[0]).toEpochMilli()) + " " + row[1] + "/" + row[2]
                                + "?bytesSent " + Double.parseDouble(row[5]))
                        .toList());
    }

    private Path write(String name, String text) throws IOException {
        return Events.write(folder.resolve(name), text);
    }
}
