package org.fovea.streams.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.streams.internal.Events.PLANT;
import static org.fovea.streams.internal.Events.PORTS;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.fovea.api.events.Columns;
import org.fovea.api.events.Notation;
import org.fovea.api.events.ReadOptions;
import org.fovea.api.events.Recording;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefusalsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `` | : this file is empty [empty-file] |
            time,a¶1,5¶2,1O | :3:3: "1O" is not a number, for a?power [bad-value] | --skip-bad-rows
            time,a¶1,five¶2,5 | :2:3: "five" is not a number, for a?power [bad-value] | --text power
            time,a¶1,5 kW | :2:3: "5 kW" is not a number, for a?power [bad-value] |
            time,a¶1,1e999 | :2:3: "1e999" is not a number, for a?power [bad-value] |
            time,a¶x,5 | :2:1: "x" is not a time [bad-time] | --time-format
            time,a¶,5 | :2:1: the time is missing [bad-time] |
            time,a¶2023-02-30T00:00:00Z,5 | :2:1: "2023-02-30T00:00:00Z" is a date or time that does not exist [bad-time] |
            time,a¶1.7E+09,5 | :2:1: "1.7E+09" looks like a time that a spreadsheet has rounded [bad-time] |
            time,a¶01/02/2024,5 | :2:1: "01/02/2024" could start with the day or with the month, and the file does not settle which [ambiguous-date] | --time-format day-first
            time,a¶202401020304,5 | :2:1: "202401020304" could be a date or Unix milliseconds [ambiguous-date] | --time-format yyyyMMddHHmm or
            time;a¶1;1,234 | :2:3: "1,234" could be a fraction or a number of thousands, and the file does not settle which [ambiguous-number] | --decimal comma
            time,a¶1,2,5 | :2:5: this row has 3 cells, but the header has 2 [bad-row] | needs quotes
            time,a,b¶1,2 | :2:4: this row has 2 cells, but the header has 3 [bad-row] |
            time,a¶1,"2¶3,4 | :2:3: this quote is never closed [unclosed-quote] | --skip-bad-rows
            time,a¶46145,4¶46145.33333,5 | :3:1: "46145.33333" could be a spreadsheet's day number or Unix seconds [ambiguous-date] | --time-format excel
            date,time,a¶2024-01-02,830,5 | :2:12: "830" stands beside a date, but is not written as a time of day [ambiguous-time] | 08:30
            date,time,a¶2024-01-02,8.30,5 | :2:12: "8.30" stands beside a date, but is not written as a time of day [ambiguous-time] | --time-format seconds
            time,a¶1,"2"3 | :2:3: this cell goes on after its closing quote [stray-quote] |
            time,a,t:a¶1,2,3 | :1:8: two columns are for t:a?power [duplicate-column] |
            when,a¶1,2 | :1:1: there is no time column [missing-column] | --time-column
            time,who,value¶1,a,2 | :1:1: there is no node column [missing-column] | --node-column
            1700000000,a,power,2 | :1:1: the table has no header [missing-header] |
            time,node,value¶1,,2 | :2:3: the node is missing [missing-name] |
            time,aa¶1,2 | :2:3: no reading belongs to a stream that the knowledge declares; the first is for "aa?power" [no-matching-streams] | nearest nodes are t:a,
            {"time":1,"a":2 | :1:16: the line ends before its object does [bad-json] |
            [{"time":1}] | : this is a JSON array, but events come as JSON Lines [unknown-format] |
            """)
    void aFaultIsNamedWithItsPlace(String text, String message, String hint) throws IOException {
        Diagnostic fault = refusal(PLANT, ReadOptions.DEFAULTS, text);
        assertThat(fault).hasToString(folder.resolve("e") + message);
        if (hint != null) {
            assertThat(fault.suggestion()).contains(hint);
        }
    }

    @Test
    void namesAndMeasurementsMustBeUnambiguous() throws IOException {
        assertThat(refusal(PORTS, ReadOptions.DEFAULTS, "time,x¶1,2").message())
                .isEqualTo("\"x\" could mean m:x or n:x");
        assertThat(refusal(PORTS, ReadOptions.DEFAULTS, "time,r1_e0¶1,2").suggestion())
                .isEqualTo("name one with --measurement");
    }

    @Test
    void anOptionThatFitsNothingIsRefused() throws IOException {
        assertThat(refusal(PLANT, ReadOptions.DEFAULTS.withMeasurement("powr"), "time,a¶1,2")
                        .suggestion())
                .isEqualTo("it has power");
        Columns columns = new Columns("stamp", List.of(), null, null, List.of());
        assertThat(refusal(PLANT, ReadOptions.DEFAULTS.withColumns(columns), "time,a¶1,2")
                        .message())
                .isEqualTo("there is no column for --time-column stamp");
    }

    @ParameterizedTest
    @CsvSource({"2023-10-29T02:30,came twice", "2023-03-26T02:30:00,does not exist"})
    void aChangeOfClocksIsNotGuessedAt(String time, String message) throws IOException {
        Notation zurich = new Notation(null, null, ZoneId.of("Europe/Zurich"), null);
        assertThat(refusal(PLANT, ReadOptions.DEFAULTS.withNotation(zurich), "time,a¶" + time + ",1")
                        .message())
                .contains(message);
    }

    @Test
    void sizeAndNestingAreLimited() throws IOException {
        String rows = "time,a\n" + "1,2\n".repeat(2000);
        for (String text : List.of(
                "x".repeat(17_000_000),
                rows + "1,\"" + "x".repeat(2_000_000),
                rows + "123456789,".repeat(1_700_000),
                "{\"time\":1,\"a\":2}\n".repeat(2000) + " ".repeat(17_000_000),
                "{\"time\":1,\"a\":" + "[".repeat(100_000))) {
            assertThat(refusal(PLANT, ReadOptions.DEFAULTS, text).message()).contains("limit");
        }
    }

    @Test
    void skippingDoesNotHideThatNothingWasRead() throws IOException {
        assertThat(refusal(PLANT, ReadOptions.DEFAULTS.skippingBadRows(folder.resolve("bad.csv")), "time,a¶x,1")
                        .message())
                .isEqualTo("no row could be used: \"x\" is not a time");
    }

    @Test
    void mangledFilesAreReadOrRefused() throws IOException {
        List<String> samples = List.of(
                "Title\ntime,node,measurement,value\n10,a,power,1.5\n2024-01-02T03:04:05.6Z,b,power,\"1,234.5\"\n",
                "Date;Time;a;b\n13/02/2024;1:02 PM;1,5;1.234\n01.02.2024;23:59:59+01:00;-1e3;up\n",
                "file,node,time column,value column\ne,a,1,2\n",
                "{\"time\":1700000000000,\"node\":\"a\",\"value\":{\"x\":[1,null,\"y\"]}}\n{\"time\":2.5,\"b\":true}\n");
        String alphabet = ",;\t\"\n\r{}[]:.-+eE0123456789TZ/ #?<>\\\0ÿþ";
        Random random = new Random(3);
        Set<String> outcomes = new HashSet<>();
        for (int round = 0; round < 6000; round++) {
            StringBuilder text = new StringBuilder(samples.get(round % samples.size()));
            for (int edits = random.nextInt(5); edits > 0 && !text.isEmpty(); edits--) {
                int at = random.nextInt(text.length());
                String inserted = String.valueOf(alphabet.charAt(random.nextInt(alphabet.length())))
                        .repeat(random.nextInt(3));
                text.replace(at, at + random.nextInt(random.nextInt(10) == 0 ? 40 : 2), inserted);
            }
            Path file = Files.writeString(folder.resolve("e"), text, StandardCharsets.ISO_8859_1);
            ReadOptions options = random.nextBoolean()
                    ? ReadOptions.DEFAULTS
                    : ReadOptions.DEFAULTS.skippingBadRows(folder.resolve("bad.csv"));
            try (Recording recording = Events.open(PLANT, options, file)) {
                assertThat(Events.lines(recording, PLANT)).hasSize((int) recording.events());
                outcomes.add("read");
            } catch (InputException e) {
                outcomes.add(e.diagnostics().get(0).code());
            } catch (RuntimeException e) {
                throw new AssertionError("crashed on " + text, e);
            }
        }
        assertThat(outcomes).contains("read", "bad-time", "bad-json", "bad-value", "bad-row");
    }

    private Diagnostic refusal(StreamCatalog catalog, ReadOptions options, String text) throws IOException {
        Path file = Events.write(folder.resolve("e"), text);
        try {
            throw new AssertionError("read as " + Events.read(catalog, options, file));
        } catch (InputException e) {
            return e.diagnostics().get(0);
        }
    }
}
