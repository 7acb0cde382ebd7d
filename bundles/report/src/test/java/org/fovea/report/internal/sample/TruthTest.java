package org.fovea.report.internal.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.fovea.api.source.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TruthTest {
    private static final String LINE = "{\"type\":\"failure\",\"time\":5,\"panel\":\"Zürich\"}";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aFileAsWindowsSavesItReadsTheSame(String encoding) throws IOException {
        Path file = Files.write(folder.resolve("t.jsonl"), ("\uFEFF\r\n" + LINE + " \r\n\r\n").getBytes(encoding));

        assertThat(new Truth(List.of(file)).states()).containsExactly(LINE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [1]                            | :2:2: expected one JSON object a line, in UTF-8
            {"type":"cloud","time":        | :2:24: expected one JSON object a line, in UTF-8
            {"time":1}                     | :2:1: a line of a truth needs a "type"
            {"type":"header","version":2}  | :2:1: this truth has version 2, and this Fovea reads 1
            """)
    void aFaultyLineIsNamed(String line, String message) throws IOException {
        Path file = Files.writeString(folder.resolve("t.jsonl"), LINE + "\n" + line);

        assertThatThrownBy(() -> new Truth(List.of(file)))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith(file + message);
    }

    @Test
    void aLongTruthKeepsEachThingsFirstAndLastState() throws IOException {
        Path file = Files.write(
                folder.resolve("t.jsonl"),
                IntStream.range(0, 3_000)
                        .mapToObj(i -> "{\"type\":\"cloud\",\"time\":%d,\"cloud\":%d,\"panels\":\"%s\"}"
                                .formatted(i, i % 2, "x".repeat(3_000)))
                        .toList());
        Truth truth = new Truth(List.of(file));
        List<String> notes = new ArrayList<>();
        truth.note(notes);

        assertThat(truth.states().stream().map(state -> state.split("[:,]")[3])).contains("0", "1", "2998", "2999");
        assertThat(notes).containsExactly("Lines of the truth: 1,502 of 3,000.");
    }
}
