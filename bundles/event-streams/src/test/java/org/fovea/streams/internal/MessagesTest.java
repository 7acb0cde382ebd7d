package org.fovea.streams.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.api.events.MessageFormat.CSV;
import static org.fovea.api.events.MessageFormat.JSON;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.fovea.api.events.EventBatch;
import org.fovea.api.events.MessageFormat;
import org.fovea.api.events.MessageReader;
import org.fovea.api.events.MessageReader.Message;
import org.fovea.api.events.MessageReader.Refused;
import org.fovea.api.events.ReadOptions;
import org.fovea.api.model.Times;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the texts, ¶ ends a line, and in JSON an apostrophe stands for a quote. */
class MessagesTest {
    private static final Catalog STREAMS =
            new Catalog("t:a?power", "t:a?state", "t:b?power", "t:zoë?power", "t:x?power", "u:x?power");
    private static final String GOOD = "{'time':10,'node':'b','value':1.5}";

    private final MessageReader reader = new LocalEventStreamManager().messageReader(STREAMS);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "10,b,power,1.5",
                "10,t:b,Power,1.5,¶¶",
                "\uFEFF10, B , power , 1.5\r¶",
                "10,0;b;power;1,5",
                "10\tb\tpower\t1.5\r",
                "\"10\"|\"b\"|\"power\"|\"1,5\"",
                "# from the roof¶1970-01-01T01:00:10+01:00,b,power,15e-1",
                "time,node,measurement,value¶10,b,power,1.5",
                "Value;Sensor;Unit;Timestamp¶1,5;b;kW;10",
                "date,time,node,value¶1970-01-01,00:00:10,b,1.5",
                "time,node,value¶value,node,time¶1.5,b,10",
                "10,a,power,n/a¶10,a,power,¶10,b,power,1.5"
            })
    void readsCsvHoweverItIsSpelt(String text) {
        assertThat(read(CSV, text)).containsExactly("10 b?power 1.5");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                GOOD,
                "\uFEFF" + GOOD + "\r¶\r¶",
                "[" + GOOD + "]",
                "[¶  {¶    'time': '10',¶    'node': 'b',¶    'value': '1.5'¶  }¶]¶",
                "{'formatVersion':1,'measurement':'power','node':'t:b','time':10.0,'unit':'kW','value':1.5}",
                "[]¶// nothing yet¶{'time':9,'node':'b','value':null}¶" + GOOD
            })
    void readsJsonHoweverItIsSpelt(String text) {
        assertThat(read(JSON, text)).containsExactly("10 b?power 1.5");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE", "UTF-16BE"})
    void readsUnicode(String encoding) {
        assertThat(lines(reader.read(CSV, "10,zoë,power,2".getBytes(Charset.forName(encoding)))))
                .containsExactly("10 zoë?power 2.0");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            ,b,power,1 => the time is missing
            x,b,power,1 => "x" is not a time
            01/02/2024,b,power,1 => "01/02/2024" could start with the day or with the month; write the year first
            202401020304,b,power,1 => "202401020304" could be a date or Unix milliseconds
            46145.33333,b,power,1 => "46145.33333" could be a spreadsheet's day number or Unix seconds
            5,b,power,1,5 => expected time, node, measurement and value, but this row has 5 cells; a cell with a comma in it needs quotes
            5,b,1 => expected time, node, measurement and value, but this row has 3 cells
            5,b,power,"1,234" => "1,234" could be a fraction or a number of thousands; write thousands without a mark, and a fraction with one more digit, as in 1.2340
            5;b;power;1.234 => "1.234" could be a fraction or a number of thousands; write thousands without a mark, and a fraction with one more digit, as in 1.2340
            5,b,power,12 kW => "12 kW" is not a number
            5,b,power,"1 => a quote is not closed on its line; send text with line breaks as JSON
            5,"b"c,power,1 => a cell goes on after its closing quote; a quote inside a quoted cell is written twice
            5,c,power,1 => the knowledge declares no stream "c?power"
            5,b,state,up => the knowledge declares no stream "b?state"
            5,b,,1 => the measurement is missing
            5,x,power,1 => "x" could mean t:x or u:x; write the name with its prefix
            """)
    void aBadCsvRowCostsOnlyItself(String row, String reason) {
        Message message = message(CSV, "13/01/2024;b;power;1,5\r¶" + row + "\r¶\"20\",b,power,2");
        assertThat(message.refused()).containsExactly(new Refused(2, row, reason));
        assertThat(message.events().size()).isEqualTo(2);
        assertThat(List.of(message.line(0), message.line(1))).containsExactly(1, 3);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            {'formatVersion':2,'at':5} => formatVersion is "2", but only 1 is read
            {'node':'b','value':1} => there is no field "time"
            {'time':5,'node':'b','power':1} => there is no field "value"
            {'time':5,'node':'a','value':1} => the measurement is missing, and "a" provides several
            {'time':5,'node':{},'value':1} => "{...}" is not the name of a node
            {'time':5,'node':'b','value':'1,234'} => "1,234" could be a fraction
            {'time':5,'node':'b','value':1,5} => this is not JSON
            {'time':5,'node':'b','value':1,'value':2} => this is not JSON: Duplicate
            {'time':5,'node':'b,'value':1} => this is not JSON
            {'time':5,'node':'b','value':'u'}p'} => this row goes on after its object
            {'time':5,'node':'b','value': => this is not JSON
            {'time':5,'no => this is not JSON
            17 => expected a JSON object
            """)
    void aBadJsonRowCostsOnlyItself(String row, String reason) {
        for (String frame : List.of("@¶%s¶@¶@", "[@,%s,@,@]", "[¶ @,¶ %s,¶ @,¶ @¶]")) {
            Message message = message(JSON, frame.replace("@", GOOD).formatted(row));
            assertThat(message.events().size()).as(frame).isEqualTo(3);
            assertThat(message.refused()).as(frame).hasSize(1);
            assertThat(message.refused().get(0).reason()).startsWith(reason);
            assertThat(message.refused().get(0).text()).startsWith(row.replace('\'', '"'));
        }
    }

    @Test
    void saysThatAnArrayWasCutShort() {
        assertThat(read(JSON, "[" + GOOD + ","))
                .containsExactly("10 b?power 1.5", "the message ends before its array does");
    }

    @Test
    void refusesTheRowsUnderAFaultyHeaderInsteadOfGuessing() {
        assertThat(read(CSV, "value,node,measurement,when¶1,b,power,10"))
                .containsExactly("there is no field \"time\"", "there is no field \"time\"");
    }

    @Test
    void refusesWhatIsNotText() {
        byte[] latin = "1,a,state,süd\n2,a,state,up".getBytes(StandardCharsets.ISO_8859_1);
        assertThat(lines(reader.read(CSV, latin))).containsExactly("2 a?state up", "this row is not text in UTF-8");
        assertThat(reader.read(JSON, new byte[] {0x1f, (byte) 0x8b, 8, 0}).refused())
                .containsExactly(new Refused(0, "", "this message is packed or binary; send JSON as plain text"));
    }

    @Test
    void boundsWhatItKeepsOfRefusedRows() {
        Message message = message(CSV, "1".repeat(1_000_001) + "¶" + "1¶".repeat(100_004) + "10,b,power,1");
        assertThat(message.events().size()).isOne();
        assertThat(message.refused().get(0))
                .isEqualTo(new Refused(1, "1".repeat(1000), "this row is longer than the limit of 1000000 characters"));
        assertThat(message.refused().subList(100_000, message.refused().size()))
                .containsExactly(new Refused(100_001, "", "refused rows from here on, not listed: 5"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "time,node,measurement,value¶1700000000,b,power,1.234",
                "time,node,measurement,value¶1700000000123,ZOË,power,\"1,234.5\"",
                "time,node,measurement,value¶2023-10-29T02:30+02:00,a,state,\"say \"\"up\"\", twice\"",
                "time;node;measurement;value¶2023-10-29T02:30;b;power;1.234,5",
                "time;node;measurement;value¶02.01.2024 15:04;b;power;-0,125",
                "{'time':1700000000.5,'node':'b','value':{'value':2,'tags':['x',null,1.5]}}",
                "{'time':'2024-01-02','node':'a','measurement':'state','value':[1,true]}",
                "{'time':1700000000123456,'node':'a','measurement':'state','value':true}"
            })
    void aRowMeansWhatItMeansInAFile(String text, @TempDir Path folder) throws IOException {
        Path file = Events.write(folder.resolve("events"), text.replace('\'', '"'));
        assertThat(read(text.startsWith("{") ? JSON : CSV, text))
                .hasSize(1)
                .isEqualTo(Events.read(STREAMS, ReadOptions.DEFAULTS, file));
    }

    @ParameterizedTest
    @EnumSource
    void aRowMeansTheSameInAnyCompanyAndOnAnyThread(MessageFormat format) {
        IntStream.range(0, 400).parallel().forEach(seed -> {
            Random random = new Random(seed);
            List<String> rows =
                    IntStream.range(0, 12).mapToObj(i -> row(format, random)).toList();
            List<String> alone = new ArrayList<>();
            int refused = 0;
            for (String row : rows) {
                Message message = message(format, row);
                alone.addAll(lines(message).subList(0, message.events().size()));
                refused += message.refused().size();
            }
            Message together = message(format, String.join("¶", rows));
            assertThat(lines(together).subList(0, together.events().size()))
                    .as("%s", rows)
                    .isEqualTo(alone);
            assertThat(together.refused()).as("%s", rows).hasSize(refused);
        });
    }

    private static String row(MessageFormat format, Random random) {
        String time = pick(random, "10", "1700000000000", "46145.33333", "13/01/2024", "01/02/2024", "01/13/2024", "x");
        String node = pick(random, "a", "a", "A", "b", "c");
        String value = pick(random, "1.5", "1,5", "1.234", "1,234", "up", "", "7 kW");
        String row = (format == JSON
                        ? "{'time':'%s','node':'%s','measurement':'power','value':'%s'}"
                        : pick(random, "%s,%s,power,%s", "%s;%s;power;%s", "%s,'%s',power,'%s'"))
                .formatted(time, node, value);
        return random.nextInt(4) == 0 ? row.substring(0, random.nextInt(row.length())) : row;
    }

    private static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private Message message(MessageFormat format, String text) {
        return reader.read(format, text.replace('¶', '\n').replace('\'', '"').getBytes(UTF_8));
    }

    private List<String> read(MessageFormat format, String text) {
        return lines(message(format, text));
    }

    /** The events, then the reasons of refusal. */
    private static List<String> lines(Message message) {
        List<String> lines = new ArrayList<>();
        EventBatch batch = message.events();
        for (int i = 0; i < batch.size(); i++) {
            int stream = batch.stream(i);
            lines.add(Times.format(batch.time(i)) + " " + STREAMS.node(stream).substring(2) + "?"
                    + STREAMS.measurement(stream) + " "
                    + (batch.payload(i) == null ? batch.value(i) : batch.payload(i)));
        }
        message.refused().forEach(row -> lines.add(row.reason()));
        return lines;
    }
}
