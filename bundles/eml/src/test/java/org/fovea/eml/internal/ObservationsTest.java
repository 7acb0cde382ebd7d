package org.fovea.eml.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.eml.internal.Xml.PREFIXES;
import static org.fovea.eml.internal.Xml.array;
import static org.fovea.eml.internal.Xml.instant;
import static org.fovea.eml.internal.Xml.observation;
import static org.fovea.eml.internal.Xml.record;
import static org.fovea.eml.internal.Xml.result;
import static org.fovea.eml.internal.Xml.tag;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.SourceFile;
import org.fovea.eml.internal.event.Event;
import org.fovea.eml.internal.observation.ObservationReader;
import org.fovea.eml.internal.xml.XmlReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** O&amp;M as a format of events. */
class ObservationsTest extends ReplayTestSupport {
    private static final String COMMAS = "tokenSeparator=',' blockSeparator='&#10;'";

    @Test
    void aCollectionOfVersionOneGivesItsMembersInOrder() {
        String member = """
                <member><Observation>
                  <samplingTime><g:TimeInstant><g:timePosition>1970-01-01T00:00:0%1$d</g:timePosition></g:TimeInstant></samplingTime>
                  <procedure xlink:href='gauge'/><observedProperty xlink:href='level'/><featureOfInterest xlink:href='weir'/>
                  <result uom='cm'>%1$d</result>
                </Observation></member>""";
        String collection = tag(
                "ObservationCollection xmlns='http://www.opengis.net/om/1.0' xmlns:g='http://www.opengis.net/gml'"
                        + PREFIXES,
                member.formatted(7),
                member.formatted(3));

        assertThat(passingAll().observations(collection).show("time", "value", "sensorID", "observedProperty", "foiID"))
                .containsExactly("7 0.07 gauge level weir", "3 0.03 gauge level weir");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            tokenSeparator=',' blockSeparator='&#13;&#10;'             | 1970-01-01T00:00:01Z,1.5~1970-01-01T00:00:02Z,2~~
            tokenSeparator=';' blockSeparator='@@' decimalSeparator=',' | 1970-01-01T00:00:01Z ; 1,5@@ @@~1970-01-01T01:00:02+01;2@@
            tokenSeparator=' ' blockSeparator=' '                      | 1970-01-01T00:00:01Z 1.5~  1970-01-01T00:00:02Z 2
            """)
    void anArrayIsCutByItsSeparators(String separators, String values) {
        for (String lineBreak : List.of("\n", "\r\n")) {
            assertThat(passingAll()
                            .observations(array("m", separators, values.replace("~", lineBreak)))
                            .show("time", "value"))
                    .containsExactly("1 1.5", "2 2");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1970-01-01T00:00:02Z,high | "high" is not a number
            1970-01-01T00:00:02Z,1,5  | has 3 values for 2 fields
            yesterday,1               | "yesterday" is not a time
            """)
    void aFaultyBlockIsRefusedWithItsLine(String block, String message) {
        Diagnostic refusal = passingAll()
                .observations(array("m", COMMAS, "\n1970-01-01T00:00:01Z,1\n" + block))
                .refusal();

        assertThat(refusal.message()).contains(message);
        assertThat(refusal.position().line()).isEqualTo(3);
    }

    @Test
    void aLineBreakThatIsTypedAsASeparatorIsNoSpace() {
        String separators = "tokenSeparator=',' blockSeparator='\r\n'";

        assertThat(passingAll()
                        .observations(array("m", separators, "1970-01-01 00:00:01, 1.5\r\n1970-01-01 00:00:02, 2"))
                        .show("time", "value"))
                .containsExactly("1 1.5", "2 2");
    }

    @ParameterizedTest
    @CsvSource({"1970-02, 2678400", "1971, 31536000"})
    void aMonthOrAYearIsItsFirstInstant(String position, String seconds) {
        String time = tag("gml:TimeInstant", tag("gml:timePosition", position));
        String blank = tag("om:resultTime", tag("gml:TimeInstant", "<gml:timePosition/>"));

        assertThat(passingAll()
                        .observations(observation(time, "probe", "x", blank + result(1)))
                        .show("time"))
                .containsExactly(seconds);
    }

    @Test
    void eachEventOfALongArrayHasAMessageOfItsOwnBlock() {
        String values = IntStream.range(0, 2000)
                .mapToObj(i -> Instant.ofEpochSecond(i) + "," + i)
                .collect(Collectors.joining("\n"));

        List<Event> events = read(array("m", COMMAS, values));

        assertThat(events).hasSize(2000);
        assertThat(read(events.get(77).message().xml()))
                .singleElement()
                .extracting(Event::properties)
                .isEqualTo(events.get(77).properties());
    }

    @Test
    void aLinkToDataIsRefusedAndNotFollowed() throws IOException {
        Path data = Files.writeString(folder.resolve("values.txt"), "1970-01-01T00:00:01Z,1");
        String linked =
                array("m", COMMAS, "").replace("<swe:values>", "<swe:values xlink:href='" + data.toUri() + "'>");

        assertThat(passingAll().observations(linked).refusal().message()).endsWith("links are not followed");
    }

    @Test
    void aMeasureOfGmlIsANumberWithItsUnit() {
        String measure = observation(instant(1), "probe", "x", result("<gml:measure uom='cm'>55</gml:measure>"));

        assertThat(passingAll().observations(measure).show("value", "unit")).containsExactly("0.55 m");
    }

    @Test
    void aNestedArrayIsRefusedByName() {
        String nested = observation(instant(1), "probe", "x", result(record("rows <swe:DataArray/>")));

        assertThat(passingAll().observations(nested).refusal().message()).startsWith("swe:DataArray is not supported");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "ISO-8859-1"})
    void theEncodingChangesNothing(String charset) throws IOException {
        String text = "<?xml version='1.0' encoding='" + (charset.startsWith("x") ? "UTF-16" : charset) + "'?>\r\n"
                + observation(instant(1), "Köln", "x", result(1));

        assertThat(passingAll()
                        .events(Files.writeString(folder.resolve("saved.xml"), text, Charset.forName(charset)))
                        .show("sensorID"))
                .containsExactly("Köln");
    }

    private static List<Event> read(String xml) {
        return ObservationReader.read(XmlReader.read(new SourceFile("test", xml)));
    }
}
