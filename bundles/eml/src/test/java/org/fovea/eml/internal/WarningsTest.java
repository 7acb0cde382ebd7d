package org.fovea.eml.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.eml.internal.Xml.COUNT;
import static org.fovea.eml.internal.Xml.EVENT;
import static org.fovea.eml.internal.Xml.complex;
import static org.fovea.eml.internal.Xml.filter;
import static org.fovea.eml.internal.Xml.guard;
import static org.fovea.eml.internal.Xml.is;
import static org.fovea.eml.internal.Xml.keep;
import static org.fovea.eml.internal.Xml.measured;
import static org.fovea.eml.internal.Xml.put;
import static org.fovea.eml.internal.Xml.quantity;
import static org.fovea.eml.internal.Xml.simple;
import static org.fovea.eml.internal.Xml.time;

import java.util.List;
import org.fovea.api.source.Diagnostic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is legal, but seldom what its author meant. */
class WarningsTest extends ReplayTestSupport {
    @Test
    void aReadingInAnUnknownUnitStillCompares() {
        Run run = run(filter(is("value", "LessThan", quantity("30 Cel")))).observations(measured(1, "40 degC"));

        assertThat(run.show("value")).containsExactly("40");
        assertThat(warnings(run)).singleElement().asString().contains("\"degC\" are compared as they are");
    }

    @Test
    void aPathStartsAtAMisspeltEvent() {
        Run run = patterns(
                        simple("a", keep(EVENT), guard(is("input/value", "EqualTo", 1))),
                        simple("b", keep(EVENT)),
                        complex("c", put(COUNT), "a", "AND", "b", guard(is("bb/doubleValue", "EqualTo", 1))))
                .values(1);

        assertThat(run.summary().programs().get(0).warnings())
                .extracting(Diagnostic::message)
                .containsExactly("pattern \"c\": there is no event \"bb\" here, only \"a\" and \"b\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            input/doublevalue | 1   | did you mean doubleValue?
            sensorId          | 1   | did you mean sensorID?
            input.doubleValue | 1   | have a / between them
            inptu/value       | 1   | there is no event "inptu"
            value             | 5 m | a unit needs a swe:Quantity
            """)
    void aFilterIsMisspelt(String path, String literal, String message) {
        Run run = run(filter(is(path, "EqualTo", literal))).values(1);

        assertThat(run.summary().programs().get(0).warnings())
                .singleElement()
                .extracting(Diagnostic::render)
                .asString()
                .contains(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"level", "input/pressure", "wind/speed", "urn:example:endTime", "input/time", "Value"})
    void anyOtherPropertyIsTakenAsItIs(String path) {
        Run run = run(filter(is(path, "EqualTo", "5 Main Street"))).values(1);

        assertThat(run.summary().programs().get(0).warnings()).isEmpty();
    }

    @Test
    void aReplayEndsWithinABatch() {
        Run run = patterns(simple("a", put(COUNT), time(10, true))).values(1, 2);

        assertThat(warnings(run)).singleElement().asString().contains("--until after 1970-01-01T00:00:11Z");
        assertThat(warnings(run.between(0, 12))).isEmpty();
        assertThat(run.show("time", "value")).containsExactly("11 2");
    }

    private static List<String> warnings(Run run) {
        return run.summary().warnings().stream().map(Diagnostic::message).toList();
    }
}
