package org.fovea.eml.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.eml.internal.Xml.COUNT;
import static org.fovea.eml.internal.Xml.EVENT;
import static org.fovea.eml.internal.Xml.VALUE;
import static org.fovea.eml.internal.Xml.eml;
import static org.fovea.eml.internal.Xml.guard;
import static org.fovea.eml.internal.Xml.inVersion1;
import static org.fovea.eml.internal.Xml.is;
import static org.fovea.eml.internal.Xml.keep;
import static org.fovea.eml.internal.Xml.length;
import static org.fovea.eml.internal.Xml.put;
import static org.fovea.eml.internal.Xml.reading;
import static org.fovea.eml.internal.Xml.simple;
import static org.fovea.eml.internal.Xml.statistic;

import java.util.List;
import org.fovea.api.source.Diagnostic;
import org.junit.jupiter.api.Test;

/** An input whose name is also one within the document. */
class InputNamesTest extends ReplayTestSupport {
    @Test
    void anInputNameReadsAnotherPatternsEvents() {
        Run run = version1(
                        reading("sum", "large", put(VALUE), guard(is("sum/doubleValue", "GreaterThan", 4))),
                        simple("sum", keep(statistic("Sum")), length(2, true)))
                .values(1, 2, 3, 4);

        assertThat(run.show("output", "value", "causes")).containsExactly("large 7 [7]");
        assertThat(run.summary().warnings()).isEmpty();
    }

    @Test
    void itReadsAllPatternsThatMakeThatEvent() {
        String odd = keep(EVENT).replace("$id", "odd");

        assertThat(version1(
                                simple("low", odd, guard(is("value", "LessThan", 2))),
                                simple("high", keep(COUNT) + odd, guard(is("value", "GreaterThan", 8))),
                                reading("odd", "both", put(VALUE)))
                        .values(1, 5, 9)
                        .show("value"))
                .containsExactly("1", "9");
    }

    @Test
    void aPatternMayNameItsEventsAfterItsInput() {
        Run run = version1(reading("x", "x", keep(EVENT)), reading("x", "other", put(VALUE)))
                .values(3);

        assertThat(run.show("output", "value")).containsExactly("other 3");
        assertThat(warnings(run)).isEmpty();
    }

    @Test
    void aCycleOfInputNamesIsRefused() {
        assertThat(version1(reading("b", "a", put(EVENT)), reading("a", "b", put(EVENT)))
                        .refusal()
                        .message())
                .contains("a <- b <- a");
    }

    @Test
    void anyOtherNameOfAPatternGetsAWarning() {
        String source = simple("source", keep(EVENT).replace("$id", "event"));

        assertThat(warnings(version1(source, reading("source", "p", put(VALUE))).values(1)))
                .containsExactly("the input \"source\" takes events from outside, not those of the pattern \"source\"");
        assertThat(warnings(patterns(source, reading("event", "p", put(VALUE))).values(1)))
                .containsExactly("the input \"event\" takes events from outside, not those of the pattern \"source\"");
    }

    @Test
    void eachSilentInputGetsAWarningAtItsLine() {
        Run run = patterns(simple("fed", put(VALUE)), reading("inptu", "starved", put(VALUE)))
                .values(1);

        assertThat(run.summary().warnings()).singleElement().satisfies(warning -> {
            assertThat(warning.message()).contains("no event came on inptu");
            assertThat(warning.position().line()).isEqualTo(4);
        });
    }

    private Run version1(String... patterns) {
        return run(inVersion1(eml(patterns)));
    }

    private static List<String> warnings(Run run) {
        return run.summary().programs().get(0).warnings().stream()
                .map(Diagnostic::message)
                .toList();
    }
}
