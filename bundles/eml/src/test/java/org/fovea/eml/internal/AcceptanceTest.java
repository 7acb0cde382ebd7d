package org.fovea.eml.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.fovea.eml.internal.Xml.COUNT;
import static org.fovea.eml.internal.Xml.EVENT;
import static org.fovea.eml.internal.Xml.VALUE;
import static org.fovea.eml.internal.Xml.array;
import static org.fovea.eml.internal.Xml.complex;
import static org.fovea.eml.internal.Xml.crossing;
import static org.fovea.eml.internal.Xml.eml;
import static org.fovea.eml.internal.Xml.filter;
import static org.fovea.eml.internal.Xml.following;
import static org.fovea.eml.internal.Xml.guard;
import static org.fovea.eml.internal.Xml.inVersion1;
import static org.fovea.eml.internal.Xml.instant;
import static org.fovea.eml.internal.Xml.is;
import static org.fovea.eml.internal.Xml.keep;
import static org.fovea.eml.internal.Xml.length;
import static org.fovea.eml.internal.Xml.listening;
import static org.fovea.eml.internal.Xml.meanSensor;
import static org.fovea.eml.internal.Xml.measured;
import static org.fovea.eml.internal.Xml.observation;
import static org.fovea.eml.internal.Xml.put;
import static org.fovea.eml.internal.Xml.quantity;
import static org.fovea.eml.internal.Xml.reading;
import static org.fovea.eml.internal.Xml.repetitive;
import static org.fovea.eml.internal.Xml.result;
import static org.fovea.eml.internal.Xml.say;
import static org.fovea.eml.internal.Xml.simple;
import static org.fovea.eml.internal.Xml.statistic;
import static org.fovea.eml.internal.Xml.tag;
import static org.fovea.eml.internal.Xml.time;
import static org.fovea.eml.internal.Xml.timer;
import static org.fovea.eml.internal.Xml.view;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The acceptance cases E1 to E11. Those on public samples have twins that run without them. */
class AcceptanceTest extends ReplayTestSupport {
    private static final String A = reading("a", "a", keep(EVENT));
    private static final String B = reading("b", "b", keep(EVENT));

    @Test
    void e1AThresholdAlertsOnceForEachCrossingInBothVersions() {
        assertThat(inVersion1(crossing()))
                .contains("inputName", "StructuralOperator")
                .doesNotContain("ExternalInput");
        for (String document : List.of(crossing(), inVersion1(crossing()))) {
            assertThat(run(document)
                            .observations(celsius(28, 29, 31, 33, 34, 30, 27, 32))
                            .show("time", "value", "causes"))
                    .containsExactly("3 alert [28, 31]", "6 all clear [31, 30]", "8 alert [30, 32]");
            assertThat(run(document).observations(celsius(35, 36)).matches()).isEmpty();
        }
    }

    @Test
    void e1APlainFilterAlertsForEachHighReading() {
        assertThat(run(filter(is("doubleValue", "GreaterThan", quantity("30 Cel"))))
                        .observations(celsius(28, 29, 31, 33, 34, 30, 27, 32))
                        .show("reportedValue"))
                .containsExactly("31", "33", "34", "32");
    }

    @Test
    void e2UnitsAreConvertedExactly() {
        assertThat(run(crossing())
                        .observations(measured(1, "28 Cel"), measured(2, "86 [degF]"), measured(3, "87.9 [degF]"))
                        .show("time", "value"))
                .containsExactly("3 alert");
    }

    @Test
    void e3ARealGaugeOvershoots() {
        assertThat(run(sample("ses/Overshoot_Subscribe1"))
                        .events(sample("ses/Overshoot_Notify1"), sample("ses/Overshoot_Notify2"))
                        .show("value", "causes"))
                .containsExactly("Einstiegsklausel [447.6, 487.6]");
    }

    @Test
    void e3OrderIsThatOfArrivalWhateverTheTimes() {
        assertThat(run(crossing())
                        .observations(measured(5, "28 Cel"), measured(5, "31 Cel"), measured(2, "29 Cel"))
                        .show("value"))
                .containsExactly("alert", "all clear");
    }

    @Test
    void e4ARealGaugeIsAlreadyAbove() {
        Path observation = sample("ses/InitialMatch_Notify1");

        assertThat(run(sample("ses/InitialMatch_Subscribe1"))
                        .events(observation, observation)
                        .show("value"))
                .containsExactly("Einstiegsklausel");
    }

    @Test
    void e4AViewCountOfOnePicksTheVeryFirstEvent() {
        assertThat(patterns(simple("first", put(EVENT), length(2, false), guard(is("VIEW_COUNT", "EqualTo", 1))))
                        .values(7, 8, 9)
                        .show("value"))
                .containsExactly("7");
    }

    @Test
    void e5Views() {
        assertThat(patterns(simple("p", put(statistic("Avg")), length(3, false)))
                        .values(1, 2, 3, 4, 5)
                        .show("value"))
                .containsExactly("1", "1.5", "2", "3", "4");
        assertThat(patterns(simple("p", put(statistic("Sum")), length(2, true)))
                        .values(1, 2, 3, 4, 5)
                        .show("value"))
                .containsExactly("3", "7");
        assertThat(patterns(simple("p", put(COUNT), time(10, false)))
                        .readings("0 x 1", "4 x 1", "9 x 1", "10 x 1", "25 x 1")
                        .show("value"))
                .containsExactly("1", "2", "3", "3", "1");
    }

    @Test
    void e6ARealRuleFindsASilentSensor() {
        assertSilenceIsFound(run(sample("client/BR_5")));
    }

    @Test
    void e6ForcedBatchesFindASilentSensor() {
        String batches =
                view("TimeBatchWithParameter", "Duration", "PT10S", "isStartEager", "true", "isForceUpdates", "true");
        assertSilenceIsFound(patterns(
                simple("count", keep(COUNT), batches),
                following("count", "none", keep(VALUE), guard(is("value", "EqualTo", 0))),
                following("count", "some", keep(VALUE), guard(is("value", "GreaterThan", 0))),
                complex("no_observation_output", put(say("gone")), "some", "BEFORE", "none"),
                complex("observation_output", put(say("back")), "none", "BEFORE", "some")));
    }

    private static void assertSilenceIsFound(Run run) {
        for (int time : new int[] {3, 35}) {
            run.observations(
                    observation(instant(time), "SENSOR_1", "urn:ogc:def:phenomenon:OGC::WaterLevel", result(1)));
        }
        assertThat(run.between(0, 45).show("time", "output"))
                .containsExactly("20 no_observation_output", "40 observation_output");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            BEFORE  | [11, 21]
            AND     | [11, 21] [13, 22]
            OR      | [11] [12] [21] [22] [13]
            AND_NOT | [11] [12]
            """)
    void e7Operators(String operator, String matches) {
        String document = eml(A, B, complex("p", put(say("match")), "a", operator, "b"));

        for (String version : List.of(document, inVersion1(document))) {
            Run run = run(version).readings("1 a 11", "2 a 12", "3 b 21", "4 b 22", "5 a 13");
            assertThat(String.join(" ", run.show("causes"))).isEqualTo(matches);
        }
    }

    @Test
    void e7AnEventIsPendingForTheListeningDuration() {
        String document = eml(A, B, complex("p", put(say("match")), "a", "BEFORE", "b", listening(5)));

        assertThat(run(document).readings("0 a 1", "6 b 2").matches()).isEmpty();
        assertThat(run(document).readings("0 a 1", "4 b 2").matches()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"true, cause", "false, parallel"})
    void e8Causality(boolean causality, String output) {
        String derive = tag("SelectFunction newEventName='b' createCausality='" + causality + "'", VALUE);

        assertThat(patterns(
                                A,
                                following("a", "b", derive),
                                complex("cause", put(say("match")), "a", "CAUSE", "b"),
                                complex("parallel", put(say("match")), "a", "PARALLEL", "b"))
                        .readings("1 a 1")
                        .show("output"))
                .containsExactly(output);
    }

    @Test
    void e9TimerAndRepetition() {
        assertThat(patterns(timer("p", put(VALUE), tag("TimerInterval", "PT10S")))
                        .values(1)
                        .between(0, 35)
                        .show("time", "value"))
                .containsExactly("10 10", "20 20", "30 30");
        assertThat(patterns(simple("all", keep(EVENT)), repetitive("p", put(VALUE), 3, "all"))
                        .values(1, 2, 3, 4, 5, 6, 7)
                        .show("value", "causes"))
                .containsExactly("3 [1, 2, 3]", "6 [4, 5, 6]");
    }

    @Test
    void e10ARealArrayGivesAnEventForEachBlock() {
        assertTwoTemperatures(passingAll().events(sample("ses/NotifyOM")));
    }

    @Test
    void e10AnArrayGivesAnEventForEachBlock() {
        assertTwoTemperatures(passingAll()
                .observations(array(
                        "[degF]",
                        "tokenSeparator=',' blockSeparator='##'",
                        "2024-05-01T08:00:00+02,76##2024-05-01T09:00:00+02,75")));
    }

    private static void assertTwoTemperatures(Run run) {
        List<JsonNode> events = run.matches();

        assertThat(events).extracting(event -> event.get("unit").asText()).containsExactly("K", "K");
        assertThat(events.get(0).get("value").asDouble()).isCloseTo(297.5944, within(0.00005));
        assertThat(events.get(1).get("value").asDouble()).isCloseTo(297.0389, within(0.00005));
        assertThat(events.get(1).get("time").asLong()
                        - events.get(0).get("time").asLong())
                .isEqualTo(3600);
    }

    @Test
    void e11AVirtualSensorPublishesAnObservationThatOthersRead() {
        assertThat(run(meanSensor("urn:example:virtual", "temperature", "meanTemperature", 3))
                        .document(filter(is("sensorID", "EqualTo", "urn:example:virtual")))
                        .observations(celsius(10, 20, 30))
                        .show("output", "reportedValue", "reportedUnit", "sensorID", "observedProperty"))
                .containsExactly(
                        "mean 20 Cel urn:example:virtual meanTemperature",
                        "output 20 Cel urn:example:virtual meanTemperature");
    }

    private static String[] celsius(int... values) {
        return IntStream.range(0, values.length)
                .mapToObj(i -> measured(i + 1, values[i] + " Cel"))
                .toArray(String[]::new);
    }
}
