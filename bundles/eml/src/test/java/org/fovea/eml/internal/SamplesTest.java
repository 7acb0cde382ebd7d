package org.fovea.eml.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.eml.internal.Xml.filter;
import static org.fovea.eml.internal.Xml.instant;
import static org.fovea.eml.internal.Xml.is;
import static org.fovea.eml.internal.Xml.located;
import static org.fovea.eml.internal.Xml.observation;
import static org.fovea.eml.internal.Xml.period;
import static org.fovea.eml.internal.Xml.point;
import static org.fovea.eml.internal.Xml.quantity;
import static org.fovea.eml.internal.Xml.record;
import static org.fovea.eml.internal.Xml.result;
import static org.fovea.eml.internal.Xml.tag;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fovea.api.source.Diagnostic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Each public sample does what the list of sources says of it. The consumers that they name are never contacted. */
class SamplesTest extends ReplayTestSupport {
    private static final String WGS84 = "urn:ogc:def:crs:EPSG::4326";
    private static final String WATER_LEVEL = "urn:ogc:def:phenomenon:OGC::WaterLevel";

    @Test
    void everySampleOfTheListIsTested() throws IOException {
        String sources = Files.readString(sample("any").resolveSibling("SOURCES.md"));
        Path here = Path.of("src/test/java", getClass().getPackageName().split("\\."));
        String tests = Files.readString(here.resolve("SamplesTest.java"))
                + Files.readString(here.resolve("AcceptanceTest.java"));

        assertThat(Pattern.compile("(?m)^\\| (\\S+)\\.xml ")
                        .matcher(sources)
                        .results()
                        .map(row -> row.group(1)))
                .isNotEmpty()
                .allMatch(tests::contains);
    }

    @ParameterizedTest
    @CsvSource({
        "ses/Overshoot_Subscribe2, ses, ''",
        "ses/PatternPlusXPathSubscription, ses, Einstiegsklausel",
        "epos/Overshoot_Rule1, epos, 470"
    })
    void overshoots(String rule, String inputs, String value) {
        Path first = sample(inputs.equals("ses") ? "ses/Overshoot_Notify1" : "epos/Overshoot_Notify1");
        Path second = sample(inputs.equals("ses") ? "ses/Overshoot_Notify2" : "epos/Overshoot_Notify2");

        assertThat(String.join(",", run(sample(rule)).events(first, second).show("value")))
                .isEqualTo(value);
    }

    @ParameterizedTest
    @CsvSource({
        "ses/Overshoot_Notify1, 447.6, m",
        "ses/Overshoot_Notify2, 487.6, m",
        "ses/InitialMatch_Notify1, 0.56, m",
        "epos/Overshoot_Notify1, 450, test_unit_7_3",
        "epos/Overshoot_Notify2, 470, test_unit_7_4",
        "om1/observation1, 0.28, kg",
        "om2/measurement1, 0.28, kg",
        "om2/TruthObservation, false, ''",
        "om2/CategoryObservation1, http://en.wikipedia.org/wiki/List_of_fruits#Banana, ''",
        "om2/complexObservation3, 308.25, K",
        "om2/spatial_observation1, 0.28, m"
    })
    void anObservationIsOneEvent(String name, String value, String unit) {
        assertThat(passingAll().events(sample(name)).show("value", "unit")).containsExactly(value + " " + unit);
    }

    @Test
    void observationsHaveTheirFurtherProperties() {
        assertThat(run(filter(is("http://www.52north.org/test/observableProperty/1", "EqualTo", 0.28)))
                        .events(sample("ses/om20-observation"))
                        .matches())
                .hasSize(1);
        assertThat(passingAll().events(sample("om2/spatial_observation1")).show("properties/geometry"))
                .containsExactly("POINT (52.9 7.52)");
        assertThat(passingAll()
                        .events(sample("om2/complexObservation3"))
                        .show("properties/AtmosphericPressure", "properties/Precipitation"))
                .containsExactly("95000 0.008");
    }

    @ParameterizedTest
    @CsvSource({
        "epos/eml, is not bound",
        "filter/filter05, fes:ResourceId is not supported",
        "ses/RegPub_SensorML, urn:ogc:object:test:dummypublisher needs one EML element"
    })
    void aDocumentIsRefused(String name, String message) {
        Diagnostic refusal = run(sample(name)).refusal();

        assertThat(refusal.message()).contains(message);
        assertThat(refusal.position().line()).isPositive();
    }

    @Test
    void aCoverageIsRefused() {
        assertThat(passingAll().events(sample("om1/multiElement1")).refusal().render())
                .contains("is not supported", "coverages are not read");
    }

    @Test
    void subscriptionsWithoutAFilterOnEvents() {
        Path[] inputs = {sample("ses/NotifyOM"), sample("om1/observation1")};

        assertThat(run(sample("ses/SubscribeAll")).events(inputs).show("reportedValue"))
                .containsExactly("76", "75", "0.28");
        assertThat(run(sample("ses/SubscribeTopic")).events(inputs).show("reportedValue"))
                .containsExactly("76", "75");
    }

    static Stream<Arguments> filters() {
        long may20 = Instant.parse("2005-05-20T07:45:00Z").getEpochSecond();
        return Stream.of(
                arguments("ses/SpatialFilterExample", located(4, point("", "43 57")), located(3, point("", "43 57"))),
                arguments("ses/SpatialFilterExample", located(4, point("", "43 57")), located(4, point("", "0 0"))),
                arguments("ses/Filter_SAA_scB", limits("400 m", "1500 m"), limits("300 m", "1500 m")),
                arguments("ses/Filter_SAA_scB", limits("400 m", "1500 m"), limits("400 m", "1524 m")),
                arguments("epos/fes", located(1, point("", "42 2")), located(1, point("", "57 0"))),
                arguments("subverse/subscribe", located(1, point(WGS84, "20 40")), located(1, point(WGS84, "40 20"))),
                arguments("filter/filter01", fields("SomeProperty 100.0"), fields("SomeProperty 101")),
                arguments("filter/filter03", located(1, point(WGS84, "20 40")), located(1, point(WGS84, "40 20"))),
                arguments("filter/filter07", fields("PROPA 105", "PROPB 5"), fields("PROPA 5", "PROPB 105")),
                arguments("filter/filter08", fields("DEPTH 200"), fields("DEPTH 99")),
                arguments("filter/filter10", fields("LAST_NAME JOHNSON"), fields("LAST_NAME STJOHN")),
                arguments("filter/filter12", fields("FIELD1 20", "STATUS VALID"), fields("FIELD1 30", "STATUS VALID")),
                arguments("filter/filter16", during(period(may20 - 1, may20 + 1)), during(period(may20, may20 + 1))),
                arguments("filter/filter17", during(instant(may20)), during(instant(may20 + 3 * 86_400))),
                arguments(
                        "filter/filter25",
                        located(1, point(WGS84, "43.716669 -79.340686")),
                        located(1, point(WGS84, "43.716689 -79.340686"))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("filters")
    void aFilterPassesOneObservationAndNotAnother(String name, String passing, String failing) {
        assertThat(run(sample(name)).observations(passing).matches()).hasSize(1);
        assertThat(run(sample(name)).observations(failing).matches()).isEmpty();
    }

    /** With their empty guards, each derived event counts as both above and below. */
    @ParameterizedTest
    @CsvSource({
        "client/BR_1, SENSOR_1, 4, 4 4, 1",
        "client/BR_3, SENSOR_1, 48, 48 48, 300",
        "client/BR_4, sensorA漢, 2, 1 2 2, 1"
    })
    void aTemplateWithEmptyGuardsRunsWithWarnings(
            String name, String sensor, int readings, String times, int firstCause) {
        String[] levels = IntStream.rangeClosed(1, readings)
                .mapToObj(i -> observation(instant(i), sensor, WATER_LEVEL, result(i)))
                .toArray(String[]::new);
        Run run = run(sample(name)).observations(Xml.notify("levels", levels));

        assertThat(String.join(" ", run.show("time"))).isEqualTo(times);
        assertThat(run.show("causes/0/value")).containsOnly(String.valueOf(firstCause));
        assertThat(run.summary().programs().get(0).warnings())
                .extracting(Diagnostic::code)
                .contains("empty-filter");
    }

    private static String limits(String upper, String lower) {
        return ofRecord("upperLimit " + quantity(upper), "lowerLimit " + quantity(lower));
    }

    private static String fields(String... fields) {
        return ofRecord(Stream.of(fields)
                .map(field -> field.replaceFirst(" (.*)", " " + tag("swe:Text", tag("swe:value", "$1"))))
                .toArray(String[]::new));
    }

    private static String ofRecord(String... fields) {
        return observation(instant(1), "probe", "state", result(record(fields)));
    }

    private static String during(String time) {
        return observation(time, "probe", "state", result(1));
    }
}
