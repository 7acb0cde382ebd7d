package org.fovea.streams.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.streams.internal.Events.PLANT;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.charset.Charset;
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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** However a file is saved, it gives the same events. */
class SpellingsTest {
    private static final List<String> EVENTS = List.of("10 a?power 1234.5", "20 b?power 2.0");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "time,node,measurement,value¶10,t:a,power,1234.5¶20,b,power,2¶",
                "time,a,b¶10,1234.5,¶20,NaN,2",
                "time,a?power,t:b?power¶20,n/a,2¶10,1234.5,¶",
                "TIME,A,B\r\n\r\n10,1234.5,\r\n  \r\n20,,2\r\n,,\r\n",
                "time,a,b\r10,1234.5,\r20,,2\r",
                "time;a;b¶10;1.234,5;¶20;;2",
                "sep=;¶time;a;b;¶10;1 234,5;;¶20;;2",
                "time\ta\tb¶10\t1234,5\t¶20\t\t2",
                "time,a,b¶10,\"1,234.5\",¶20,,+2e0",
                "\"time\", \"a\", \"b\"¶10, \"1234.5\", ¶20, , 2",
                "Export, plant 1; all¶Date,2024-01-02¶¶Time (s),a [kW],b [kW]¶10,1234.5,¶20,,2",
                "Note,Value,Node,Timestamp¶x,1234.5,a,10¶y,2,b,20",
                "time,node,power¶10,a,1234.5¶# a pause¶time,node,power¶20,b,2",
                ",a,b¶1970-01-01 00:00:10,1234.5,¶1970-01-01 00:00:20,,2",
                "Date,Time,a,b¶1970-01-01,00:00:10,1234.5,¶1970-01-01,00:00:20,,2",
                "{\"time\":10,\"node\":\"a\",\"measurement\":\"power\",\"value\":1234.5}¶¶{\"value\":\"2\",\"node\":\"b\",\"time\":\"20\"}",
                "// exported¶{\"time\":10,\"a\":1234.5,\"b\":null}¶{\"time\":20,\"a\":NaN,\"b\":2}"
            })
    void layoutsAndDialects(String text) throws IOException {
        assertThat(read(text, Notation.DETECTED)).isEqualTo(EVENTS);
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "UTF-16LE,false", "windows-1252,false"})
    void encodingsPlainAndGzipped(String encoding, boolean mark) throws IOException {
        // The first byte that shows the encoding comes late.
        String text = (mark ? "\uFEFF" : "") + "time,node,value\n" + "5,a,\n".repeat(30_000) + "10,zoë,1\n";
        byte[] plain = text.getBytes(Charset.forName(encoding));
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(plain);
        }
        for (byte[] bytes : List.of(plain, packed.toByteArray())) {
            assertThat(Events.read(PLANT, ReadOptions.DEFAULTS, Files.write(folder.resolve("e"), bytes)))
                    .containsExactly("10 zoë?power 1.0");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 | | | 0
            -5.25 | | | -5.25
            1700000000 | | | 1700000000
            1.7e9 | | | 1700000000
            1700000000123 | | | 1700000000.123
            1700000000123000000 | | | 1700000000.123
            1500 | | milliseconds | 1.5
            2023-10-29T02:30+02:00 | Asia/Tokyo | | 1698539400
            2023-10-29 00:30:00.1239z | Asia/Tokyo | | 1698539400.123
            2023-10-29T00:30:00.5Z | Asia/Tokyo | | 1698539400.5
            2023-10-29 00:30:00 | | | 1698539400
            2023-10-29T09:30:00 | Asia/Tokyo | | 1698539400
            20231029T023000+0200 | | | 1698539400
            2023-10-28T24:00:00Z | | | 1698537600
            2023-10-29 | | | 1698537600
            29/10/2023 0:30 | | | 1698539400
            10/29/2023 12:30:00 AM | | | 1698539400
            02.01.1970 00:00 | | | 86400
            01/02/1970 00:00 | | month-first | 86400
            29 oct 2023 09h30 | Asia/Tokyo | d MMM yyyy HH'h'mm | 1698539400
            25570.5 | | excel | 129600
            """)
    void times(String cell, String zone, String format, String seconds) throws IOException {
        Notation notation = new Notation(null, null, ZoneId.of(zone == null ? "Z" : zone), format);
        assertThat(read("time,a¶" + cell + ",1", notation)).containsExactly(seconds + " a?power 1.0");
    }

    @Test
    void aLaterRowSettlesTheOrderOfDayAndMonth() throws IOException {
        assertThat(read("time,a¶01/02/1970,1¶01/13/1970,2", Notation.DETECTED))
                .containsExactly("86400 a?power 1.0", "1036800 a?power 2.0");
    }

    @Test
    void aLaterRowOrAnOptionSettlesTheDecimalMark() throws IOException {
        assertThat(read("time;a¶1;1.234¶2;0,5", Notation.DETECTED))
                .containsExactly("1 a?power 1234.0", "2 a?power 0.5");
        assertThat(read("time;a¶1;1.234¶2;0.5", Notation.DETECTED)).containsExactly("1 a?power 1.234", "2 a?power 0.5");
        assertThat(read("time,a¶1,1.234", Notation.DETECTED)).containsExactly("1 a?power 1.234");
        assertThat(read("time;a¶1;1,234", new Notation(null, DecimalMark.COMMA, ZoneId.of("Z"), null)))
                .containsExactly("1 a?power 1.234");
    }

    @Test
    void everyNumberIsTheNearestDouble() throws IOException {
        Random random = new Random(1);
        StringBuilder text = new StringBuilder("time,a\n");
        List<String> expected = new ArrayList<>();
        for (int i = 0; i < 20_000; i++) {
            String number = BigDecimal.valueOf(random.nextLong() >> random.nextInt(64), random.nextInt(20))
                    .toPlainString();
            text.append(i).append(',').append(number).append('\n');
            expected.add(i + " a?power " + Double.parseDouble(number));
        }
        assertThat(read(text.toString(), Notation.DETECTED)).isEqualTo(expected);
    }

    private List<String> read(String text, Notation notation) throws IOException {
        return Events.read(PLANT, ReadOptions.DEFAULTS.withNotation(notation), Events.write(folder.resolve("e"), text));
    }
}
