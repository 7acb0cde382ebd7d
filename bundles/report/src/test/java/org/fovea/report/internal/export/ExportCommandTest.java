package org.fovea.report.internal.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class ExportCommandTest {
    private static final String FIELDS = "\"template\":\"t\",\"situation\":1,\"type\":\"interim\",\"iteration\":1";

    @TempDir
    Path folder;

    private final StringWriter printed = new StringWriter();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -1.5               | -1.5
            null               | ''
            "=1+1"             | "'=1+1"
            " @SUM(A1)"        | "' @SUM(A1)"
            "-2"               | "'-2"
            "a,\\"b\\""        | "a,""b""\"
            ["+a","b"]         | "'+a; b"
            [["a"],1]          | "[[""a""],1]"
            """)
    void aCellHoldsItsValueAndNoFormula(String value, String cell) throws IOException {
        results("{\"v\":" + value + "}");

        export("r.csv");

        assertThat(Files.readString(folder.resolve("r.csv")))
                .startsWith("\uFEFF\"id\",")
                .endsWith("\"values.v\"\r\n\"t/1/1\",\"t\",1,\"interim\",1,\"1970-01-01T00:00:00Z\","
                        + "\"1970-01-01T00:00:01.500Z\",,,,,," + cell + "\r\n");
    }

    @Test
    void positionsBecomePointsAndATrack() throws IOException {
        results("{\"resLat\":47,\"resLon\":8}", "{\"flat\":3}", "{\"at\":{\"latitude\":48,\"longitude\":9}}");

        export("r.geojson");

        assertThat(Files.readAllLines(folder.resolve("r.geojson")).stream()
                        .filter(line -> line.contains("\"geometry\""))
                        .map(line -> line.replaceAll(".*\"geometry\":(.*),\"properties\".*", "$1")))
                .containsExactly(
                        "{\"type\":\"Point\",\"coordinates\":[8,47]}",
                        "null",
                        "{\"type\":\"Point\",\"coordinates\":[9,48]}",
                        "{\"type\":\"LineString\",\"coordinates\":[[8,47],[9,48]]}");
        assertThat(printed.toString()).contains("warning: without ");
    }

    @Test
    void aFaultyLogIsNamedAndCostsNoEarlierExport() throws IOException {
        Files.writeString(folder.resolve("r.geojson"), "earlier");
        Files.writeString(folder.resolve("results.jsonl"), "\n{\"id\":1}\n");

        export("r.geojson");

        assertThat(printed.toString()).contains("results.jsonl:2:1: a result needs \"start\", \"end\" and \"values\"");
        assertThat(folder.resolve("r.geojson")).hasContent("earlier");
        assertThat(folder.resolve("r.geojson.part")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            r.xlsx | must end in .geojson or .csv
            r.csv  | this is not a folder with a results.jsonl
            """)
    void wrongArgumentsAreRefused(String file, String message) {
        export(file);

        assertThat(printed.toString()).contains(message);
        assertThat(folder).isEmptyDirectory();
    }

    private void results(String... values) throws IOException {
        Files.write(
                folder.resolve("results.jsonl"),
                Stream.of(values)
                        .map(each ->
                                "{\"id\":\"t/1/1\"," + FIELDS + ",\"start\":0,\"end\":1.5,\"values\":" + each + "}")
                        .toList());
    }

    private void export(String file) {
        PrintWriter out = new PrintWriter(printed, true);
        new CommandLine(new ExportCommand())
                .setOut(out)
                .setErr(out)
                .execute(folder.toString(), folder.resolve(file).toString());
    }
}
