package org.fovea.eml.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.eml.internal.Xml.COUNT;
import static org.fovea.eml.internal.Xml.EVENT;
import static org.fovea.eml.internal.Xml.VALUE;
import static org.fovea.eml.internal.Xml.call;
import static org.fovea.eml.internal.Xml.complex;
import static org.fovea.eml.internal.Xml.eml;
import static org.fovea.eml.internal.Xml.filter;
import static org.fovea.eml.internal.Xml.following;
import static org.fovea.eml.internal.Xml.function;
import static org.fovea.eml.internal.Xml.guard;
import static org.fovea.eml.internal.Xml.is;
import static org.fovea.eml.internal.Xml.keep;
import static org.fovea.eml.internal.Xml.length;
import static org.fovea.eml.internal.Xml.listening;
import static org.fovea.eml.internal.Xml.literal;
import static org.fovea.eml.internal.Xml.located;
import static org.fovea.eml.internal.Xml.point;
import static org.fovea.eml.internal.Xml.property;
import static org.fovea.eml.internal.Xml.put;
import static org.fovea.eml.internal.Xml.reading;
import static org.fovea.eml.internal.Xml.say;
import static org.fovea.eml.internal.Xml.simple;
import static org.fovea.eml.internal.Xml.statistic;
import static org.fovea.eml.internal.Xml.tag;
import static org.fovea.eml.internal.Xml.time;
import static org.fovea.eml.internal.Xml.timeAndLength;
import static org.fovea.eml.internal.Xml.timer;
import static org.fovea.eml.internal.Xml.view;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.List;
import java.util.stream.Stream;
import org.fovea.api.source.Diagnostic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Views, select functions, operators and timers, beyond the acceptance cases. */
class PatternsTest extends ReplayTestSupport {
    private static final String A = reading("a", "a", keep(EVENT));
    private static final String B = reading("b", "b", keep(EVENT));
    private static final String SUM = put(statistic("Sum"));

    static Stream<Arguments> selections() {
        String path = "input/doubleValue";
        return Stream.of(
                arguments(statistic("Max"), length(2, false), "4 4 7 7 2"),
                arguments(statistic("Min"), length(2, false), "4 1 1 1 1"),
                arguments(statistic("Max"), "", "4 4 7 7 7"),
                arguments(statistic("Sum"), tag("View", "<AllView/>"), "4 5 12 13 15"),
                arguments(COUNT, length(2, true), "2 2"),
                arguments(VALUE, length(3, false), "4 1 7 1 2"),
                arguments(VALUE, length(2, true), "4 1 7 1"),
                arguments(say("now"), length(3, true), "now now now"),
                arguments(function("SelectFirst", "propertyName", path), length(2, true), "4 7"),
                arguments(function("SelectStdDev", "propertyName", path), length(3, true), "3"),
                arguments(function("SelectStdDev", "propertyName", path), length(1, false), ""),
                arguments(function("GetAdditiveInverseValue", "propertyName", path), "", "-4 -1 -7 -1 -2"),
                arguments(function("median"), length(5, true), "2"),
                arguments(VALUE, view("SelectLast", "type", "length", "Duration", "2", "isBatch", "true"), "1 1"),
                arguments(VALUE, view("SelectLast", "type", "time", "Duration", "PT3S", "isBatch", "true"), "7"),
                arguments("<SelectProperty propertyName='absent'/>", "", ""),
                arguments(statistic("Sum"), length(2, false) + guard(is("value", "GreaterThan", 1)), "4 11 9"));
    }

    @ParameterizedTest(name = "{index}: {2}")
    @MethodSource("selections")
    void aSelectFunctionRunsOverItsView(String function, String view, String values) {
        assertThat(String.join(
                        " ",
                        patterns(simple("p", put(function), view))
                                .values(4, 1, 7, 1, 2)
                                .show("value")))
                .isEqualTo(values);
    }

    @Test
    void aTimeBatchCountsFromItsFirstEventAndPassesOverEmptyPeriods() {
        assertThat(patterns(simple("p", SUM, time(10, true)))
                        .readings("3 x 1", "12 x 2", "13 x 4", "45 x 8")
                        .between(0, 100)
                        .show("time", "value"))
                .containsExactly("13 3", "23 4", "53 8");
    }

    @Test
    void aTimeLengthViewKeepsToBothLimits() {
        String[] rows = {"0 x 1", "1 x 2", "2 x 4", "20 x 8"};

        assertThat(patterns(simple("p", SUM, timeAndLength(10, 2, false)))
                        .readings(rows)
                        .show("value"))
                .containsExactly("1", "3", "6", "8");
        assertThat(patterns(simple("p", SUM, timeAndLength(10, 2, true)))
                        .readings(rows)
                        .between(0, 30)
                        .show("time", "value"))
                .containsExactly("1 3", "11 4", "21 8");
    }

    @Test
    void aResultWithCausesSpansThem() {
        assertThat(patterns(simple("p", SUM, length(3, true))).values(1, 2, 3).show("start", "time", "causes"))
                .containsExactly("1 3 [1, 2, 3]");
    }

    @Test
    void aMatchThatFailsItsGuardIsUsedUp() {
        String difference = function("SelectDifference", "firstReference", "b/value", "secondReference", "a/value");
        String rising = guard(tag("fes:PropertyIsGreaterThan", property("b/value"), property("a/value")));

        assertThat(patterns(A, B, complex("p", put(difference), "a", "BEFORE", "b", rising))
                        .readings("1 a 5", "2 b 3", "3 b 9", "4 a 1", "5 b 7")
                        .show("value"))
                .containsExactly("6");
    }

    @Test
    void oneStreamOnBothSides() {
        assertThat(patterns(A, complex("p", put(VALUE), "a", "BEFORE", "a"))
                        .readings("1 a 1", "2 a 2", "3 a 3", "4 a 4", "5 a 5")
                        .show("causes"))
                .containsExactly("[1, 2]", "[3, 4]");
        for (String operator : List.of("AND", "CAUSE")) {
            assertThat(patterns(A, complex("p", put(VALUE), "a", operator, "a"))
                            .readings("1 a 1", "2 a 2")
                            .show("value"))
                    .containsExactly("1", "2");
        }
    }

    @Test
    void eachBlockingEventRenewsTheListeningDuration() {
        assertThat(patterns(A, B, complex("p", put(VALUE), "a", "AND_NOT", "b", listening(5)))
                        .readings("0 b 0", "1 a 1", "4 b 0", "8 a 2", "9 a 3")
                        .show("value"))
                .containsExactly("3");
    }

    @Test
    void ancestryIsTransitive() {
        String derive = tag("SelectFunction newEventName='$id' createCausality='true'", VALUE);

        assertThat(patterns(
                                A,
                                following("a", "b", derive),
                                following("b", "c", derive),
                                complex("p", put(VALUE), "a", "CAUSE", "c"))
                        .readings("1 a 1")
                        .matches())
                .hasSize(1);
    }

    @Test
    void aTimerFiresBeforeTheEventOfItsInstant() {
        assertThat(patterns(simple("event", put(VALUE)), timer("timer", put(VALUE), tag("TimerInterval", "PT10S")))
                        .readings("0 x 1", "10 x 2")
                        .show("output"))
                .containsExactly("event", "timer", "event");
    }

    @Test
    void aTimerAtFiresWhenAllFieldsFitInItsZone() {
        String sundaysAtSix =
                timer("p", put(VALUE), tag("TimerAt", tag("Minute", 0), tag("Hour", 6), tag("DayOfWeek", 0)));
        long sunday = 3 * 86_400 + 6 * 3600;

        assertThat(patterns(sundaysAtSix).values(1).between(0, 14 * 86_400).show("time"))
                .containsExactly(String.valueOf(sunday), String.valueOf(sunday + 7 * 86_400));
        assertThat(patterns(sundaysAtSix)
                        .values(1)
                        .between(0, 7 * 86_400)
                        .set("timezone", "+02:00")
                        .show("time"))
                .containsExactly(String.valueOf(sunday - 7200));
    }

    @Test
    void aResultGoesToItsAttributeAndOneWithoutNamesIsPutOut() {
        assertThat(patterns(
                                simple(
                                        "a",
                                        tag("SelectFunction newEventName='a' attributeName='total'", statistic("Sum"))),
                                following(
                                        "a",
                                        "p",
                                        tag(
                                                "SelectFunction newEventName=''",
                                                "<SelectProperty propertyName='a/total'/>")))
                        .values(1, 2)
                        .show("output", "value"))
                .containsExactly("p 1", "p 3");
    }

    @Test
    void aGenericViewReleasesByItsStackFunction() {
        String greatestFirst = tag("StackFunction", call("add", property("value"), literal(0)), "<Descending/>");
        String release = tag("ReleaseCondition", filter(is("VIEW_COUNT", "GreaterThan", 2))) + greatestFirst;
        String view = tag(
                "GenericView",
                tag("InsertCriteria", tag("InsertCriterion", filter(is("value", "GreaterThan", 0)))),
                tag("ReleaseCriteria", tag("ReleaseCriterion", release)));

        assertThat(patterns(simple("p", SUM, tag("View", view)))
                        .values(5, -1, 9, 2, 1)
                        .show("value"))
                .containsExactly("5", "14", "7", "3");
    }

    @Test
    void aParameterOfAGenericViewIsSetByAnotherPattern() {
        String limit = tag("ParameterIdentifier", "limit");
        String view = tag(
                "GenericView",
                tag(
                        "ParameterDefinitions",
                        tag(
                                "ParameterDefinition",
                                limit,
                                tag("ViewClearingCondition", filter(is("limit", "EqualTo", 0))))),
                tag(
                        "InsertCriteria",
                        tag(
                                "InsertCriterion",
                                filter(tag("fes:PropertyIsGreaterThan", property("value"), property("limit"))))),
                tag("SelectFunctionInvocation", tag("ContentUpdate", "<OnInsert/>")));
        String set = keep(tag("SelectProperty propertyName='value'", tag("UpdateParameters", limit)));

        assertThat(patterns(reading("b", "b", set), reading("a", "p", SUM, tag("View", view)))
                        .readings("1 a 9", "2 b 5", "3 a 4", "4 a 6", "5 a 7", "6 b 0", "7 a 1")
                        .show("value"))
                .containsExactly("6", "13", "1");
    }

    @Test
    void aGenericViewCanSelectOnlyWhenItsParameterChanges() {
        String ask = tag("ParameterIdentifier", "ask");
        String view = tag(
                "GenericView",
                tag("ParameterDefinitions", tag("ParameterDefinition", ask)),
                tag("SelectFunctionInvocation", tag("OnParameterUpdate", ask)));
        String set = keep(tag("SelectProperty propertyName='value'", tag("UpdateParameters", ask)));

        assertThat(patterns(reading("b", "b", set), reading("a", "p", SUM, tag("View", view)))
                        .readings("1 a 9", "2 a 4", "3 b 1", "4 a 6", "5 b 2", "6 a 1")
                        .show("time", "value"))
                .containsExactly("3 13", "5 19");
    }

    @Test
    void aConvexHullOfTheEventsNearTheNewest() {
        String[] places = Stream.of("0 0", "4 0", "1 1", "0 4", "50 50")
                .map(position -> located(1, point("EPSG:25832", position)))
                .toArray(String[]::new);

        assertThat(patterns(simple("p", put(function("ConvexHull")), view("SpatialView", "Distance", "10 m")))
                        .observations(places)
                        .show("value"))
                .containsExactly(
                        "POINT (0 0)",
                        "LINESTRING (0 0, 4 0)",
                        "POLYGON ((0 0, 1 1, 4 0, 0 0))",
                        "POLYGON ((0 0, 0 4, 4 0, 0 0))",
                        "POINT (50 50)");
    }

    @Test
    void aSpatialViewOfAFixedAreaForgetsAfterItsDuration() {
        String area = view("SpatialView", "Geometry", "POLYGON ((0 0, 0 5, 5 5, 5 0, 0 0))", "Duration", "PT10S");

        assertThat(patterns(simple("p", put(COUNT), area))
                        .observations(
                                located(1, point("", "1 1")),
                                located(2, point("", "6 1")),
                                located(3, point("", "2 2")),
                                located(12, point("", "3 3")))
                        .show("time", "value"))
                .containsExactly("1 1", "3 2", "12 2");
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                arguments(reading("b", "a", keep(EVENT)), "has the same id"),
                arguments(following("x", "p", SUM), "there is no pattern \"x\""),
                arguments(following("p", "p", SUM), "it feeds itself"),
                arguments(following("a", "p", SUM).replace("Number>0", "Number>1"), "has no select function 1"),
                arguments(complex("p", SUM, "a", "XOR", "a"), "XOR is not supported"),
                arguments(
                        complex("p", SUM, "a", "UserDefindeBinaryOperator name='near'", "a"),
                        "unknown operator \"near\""),
                arguments(simple("p", SUM, view("Sorted")), "unknown view \"Sorted\""),
                arguments(simple("p", put(function("Mode"))), "unknown select function \"Mode\""),
                arguments(simple("p", SUM, guard(call("sqrt", literal(4)))), "unknown function \"sqrt\""),
                arguments(simple("p", SUM, guard("<fes:ResourceId rid='1'/>")), "fes:ResourceId is not supported"),
                arguments(
                        simple("p", SUM, view("SpatialView", "Distance", "1 m", "Radius", "2")),
                        "no parameter \"Radius\""),
                arguments(simple("p", SUM, length(0, false)), "is not a whole number from 1"),
                arguments(simple("p", SUM, "<Priority/>"), "Priority is not supported"),
                arguments(
                        simple("p", SUM.replace("createCausality", "causality")),
                        "attribute causality is not supported"),
                arguments(timer("p", SUM, tag("TimerInterval", "10s")), "is not a duration"),
                arguments(timer("p", SUM, tag("TimerAt", tag("DayOfMonth", 30), tag("Month", 2))), "no such day"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("faults")
    void aFaultIsRefusedWithItsPatternAndLine(String pattern, String message) {
        String document = eml(A, pattern);
        Diagnostic refusal = run(document).refusal();

        assertThat(refusal.message()).startsWith("pattern \"").contains(message);
        assertThat(document.lines().toList().get(refusal.position().line() - 1)).isEqualTo(pattern);
    }
}
