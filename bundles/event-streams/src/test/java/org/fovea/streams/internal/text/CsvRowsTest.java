package org.fovea.streams.internal.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.fovea.api.source.InputException;
import org.fovea.streams.internal.text.LibraryRows.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CsvRowsTest {
    private static final List<String> PIECES = List.of(
            "a", "12", "é", ",", ",", ",", ";", " ", "\n", "\n", "\r", "\r\n", "\"", "\"x\"", ",\"a,\r\n\"\"\",");

    @Test
    void rowsAreWhatTheLibraryAloneMakesOfTheText() throws IOException {
        Random random = new Random(1);
        for (int round = 0; round < 4000; round++) {
            StringBuilder text = new StringBuilder();
            for (int pieces = random.nextInt(30); pieces > 0; pieces--) {
                text.append(PIECES.get(random.nextInt(PIECES.size())));
            }
            assertThat(rows(text.toString(), 1 + random.nextInt(20)))
                    .as("%s", text)
                    .isEqualTo(libraryRows(text.toString()));
        }
    }

    @Test
    void longLinesAreReadWhereverABufferEnds() throws IOException {
        for (int edge : new int[] {1 << 12, 1 << 13, 1 << 16}) {
            for (int length = edge - 8; length <= edge; length++) {
                String cell = "x".repeat(length);
                String text = "\"" + cell + "\"\"\"\r\n" + cell + ",1\r\n\"a\r\n" + cell + "\"\r\n2," + cell;
                assertThat(rows(text, Integer.MAX_VALUE)).hasSize(4).isEqualTo(libraryRows(text));
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1,"a"b¶2,c | 1 stray-quote 1,"a"b; 2 [2, c]
            1,"a¶2,b¶3,c | 1 unclosed-quote 1,"a; 2 [2, b]; 3 [3, c]
            1,"a¶2,b¶3,"c"¶4,"d | 1 stray-quote 1,"a; 2 [2, b]; 3 [3, c]; 4 unclosed-quote 4,"d
            1,"a¶b","c"d¶2,e | stop stray-quote
            """)
    void brokenQuotingCostsOnlyItsLineUnlessTheRowHasSeveral(String text, String expected) throws IOException {
        assertThat(String.join("; ", outcomes(text.replace('¶', '\n')))).isEqualTo(expected);
    }

    @Test
    void anOpenQuoteCostsOnlyItsLineInALargeText() throws IOException {
        List<String> outcomes = outcomes("1,\"a\n" + "2,1234567\n".repeat(120_000));
        assertThat(outcomes)
                .hasSize(120_001)
                .startsWith("1 limit-exceeded 1,\"a")
                .endsWith("120001 [2, 1234567]");
    }

    private static List<String> outcomes(String text) throws IOException {
        CsvRows rows = new CsvRows("", new StringReader(text), ',', 1);
        List<String> outcomes = new ArrayList<>();
        while (true) {
            try {
                Row row = rows.next();
                if (row == null) {
                    return outcomes;
                }
                outcomes.add(row.line() + " " + row.texts());
            } catch (BadRow fault) {
                var place = fault.diagnostic().position();
                outcomes.add(place.line() + " " + fault.diagnostic().code() + " " + place.sourceLine());
            } catch (InputException fault) {
                return List.of("stop " + fault.diagnostics().get(0).code());
            }
        }
    }

    /** Up to the first fault, with the text arriving in pieces. */
    private static List<String> rows(String text, int piece) throws IOException {
        StringReader slow = new StringReader(text) {
            @Override
            public int read(char[] into, int offset, int most) throws IOException {
                return super.read(into, offset, Math.min(most, piece));
            }
        };
        CsvRows rows = new CsvRows("", slow, ',', 1);
        List<String> found = new ArrayList<>();
        try {
            for (Row row = rows.next(); row != null; row = rows.next()) {
                found.add(row.line() + describe(row));
            }
        } catch (BadRow | InputException e) {
            found.add("fault");
        }
        return found;
    }

    private static List<String> libraryRows(String text) throws IOException {
        Row row = new Row("");
        LibraryRows rows = new LibraryRows(row, new StringReader(text), ',');
        List<String> found = new ArrayList<>();
        long line = 1;
        for (Outcome outcome = rows.next(); outcome != Outcome.END; outcome = rows.next()) {
            if (outcome != Outcome.READ) {
                found.add("fault");
                break;
            }
            if (!row.isBlank()) {
                found.add(line + describe(row));
            }
            line += row.position(0).sourceLine().split("\r\n|\r|\n", -1).length;
        }
        return found;
    }

    private static String describe(Row row) {
        return row.texts()
                + row.position(0).sourceLine()
                + IntStream.rangeClosed(0, row.size())
                        .mapToObj(cell -> row.position(cell).column())
                        .toList();
    }
}
