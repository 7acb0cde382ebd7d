package org.fovea.eml.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.eml.internal.Xml.VALUE;
import static org.fovea.eml.internal.Xml.call;
import static org.fovea.eml.internal.Xml.eml;
import static org.fovea.eml.internal.Xml.filter;
import static org.fovea.eml.internal.Xml.guard;
import static org.fovea.eml.internal.Xml.instant;
import static org.fovea.eml.internal.Xml.is;
import static org.fovea.eml.internal.Xml.level;
import static org.fovea.eml.internal.Xml.literal;
import static org.fovea.eml.internal.Xml.located;
import static org.fovea.eml.internal.Xml.measured;
import static org.fovea.eml.internal.Xml.observation;
import static org.fovea.eml.internal.Xml.period;
import static org.fovea.eml.internal.Xml.point;
import static org.fovea.eml.internal.Xml.property;
import static org.fovea.eml.internal.Xml.put;
import static org.fovea.eml.internal.Xml.quantity;
import static org.fovea.eml.internal.Xml.result;
import static org.fovea.eml.internal.Xml.simple;
import static org.fovea.eml.internal.Xml.soap;
import static org.fovea.eml.internal.Xml.statistic;
import static org.fovea.eml.internal.Xml.subscribe;
import static org.fovea.eml.internal.Xml.tag;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.List;
import java.util.stream.Stream;
import org.fovea.api.source.Diagnostic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Filter Encoding and units of measure. */
class FiltersTest extends ReplayTestSupport {
    private static final String SQUARE = polygon("0 0 0 4 4 4 4 0");

    private boolean passes(String condition, String observation) {
        return !run(filter(condition)).observations(observation).matches().isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "55 cm, 0.55 m", "1 [ft_i], 304.8 mm", "1 [nmi_i], 1.852 km", "-40 Cel, -40 [degF]", "0 Cel, 273.15 K",
        "90 min, 1.5 h", "1500 g, 1.5 kg", "1013 hPa, 101.3 kPa", "36 km/h, 10 m/s", "1 deg, 60 &apos;",
        "4.6 m+NN, 460 cm", "1000 L/s, 1 m3/s", "5 furlongs, 5 m", "2 urn:ogc:def:uom:UCUM:km, 2000 m"
    })
    void equalMeasuresAreEqual(String first, String second) {
        assertThat(passes(is("value", "EqualTo", quantity(second)), measured(1, first)))
                .isTrue();
        assertThat(passes(is("value", "NotEqualTo", quantity(second)), measured(1, first)))
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({"20 Cel, 293.15", "460 cm, 4.6", "500 g, 0.5", "40 %, 40", "400 ppm, 400", "2 min, 120"})
    void aBareNumberIsInBaseUnits(String measure, String number) {
        assertThat(passes(is("value", "EqualTo", number), measured(1, measure))).isTrue();
    }

    @Test
    void differentDimensionsCompareAsFalseWithAWarning() {
        for (String comparison : List.of("EqualTo", "NotEqualTo")) {
            Run run = run(filter(is("value", comparison, quantity("1 kg")))).observations(measured(1, "1 m"));

            assertThat(run.matches()).isEmpty();
            assertThat(run.summary().warnings())
                    .extracting(Diagnostic::message)
                    .containsExactly("values in m and in kg do not go together (at 1)");
        }
    }

    static Stream<Arguments> conditions() {
        String value = property("value");
        String like = "fes:PropertyIsLike wildCard='*' singleChar='?' escapeChar='!'";
        String sensor = property("sensorID");
        return Stream.of(
                arguments(is("value", "LessThan", 10), true),
                arguments(is("sensorID", "GreaterThan", "a"), true),
                arguments(is("procedure", "EqualTo", "PROBE"), false),
                arguments(tag("fes:PropertyIsEqualTo matchCase='false'", sensor, literal("PROBE")), true),
                arguments(is("startTime", "EqualTo", "1970-01-01T01:01:00+01:00"), true),
                arguments(is("endTime", "EqualTo", 60_000), true),
                arguments(is("endTime", "EqualTo", quantity("1 min")), true),
                arguments(is("absent", "NotEqualTo", 1), false),
                arguments(tag("fes:Not", is("absent", "EqualTo", 1)), true),
                arguments(tag("fes:PropertyIsNull", property("absent")), true),
                arguments(tag("fes:PropertyIsNil", property("absent")), false),
                arguments(
                        tag(
                                "fes:PropertyIsBetween",
                                value,
                                tag("fes:LowerBoundary", literal(9)),
                                tag("fes:UpperBoundary", literal(9))),
                        true),
                arguments(tag(like, sensor, literal("p?o*")), true),
                arguments(tag(like, sensor, literal("rob")), false),
                arguments(tag(like, sensor, literal("prob!?")), false),
                arguments(
                        tag("fes:Or", is("value", "EqualTo", 1), is("value", "EqualTo", 2), is("value", "EqualTo", 9)),
                        true),
                arguments(tag("fes:And", is("value", "EqualTo", 9), is("value", "EqualTo", 2)), false),
                arguments(
                        tag(
                                "fes:PropertyIsEqualTo",
                                call("DIV", call("mul", value, literal(2)), literal(4)),
                                literal(4.5)),
                        true),
                arguments(
                        tag("fes:PropertyIsEqualTo", call("sub", value, literal(quantity("50 cm"))), literal(8.5)),
                        true),
                arguments(tag("fes:PropertyIsNull", call("div", value, literal(0))), true));
    }

    @ParameterizedTest
    @MethodSource("conditions")
    void comparisonsLogicAndArithmetic(String condition, boolean holds) {
        assertThat(passes(condition, measured(60, "9 m"))).isEqualTo(holds);
    }

    @Test
    void aReadingThatSaysItHasNoValueIsNil() {
        String nil = observation(instant(1), "probe", "x", "<om:result xsi:nil='true'/>");

        assertThat(passes(tag("fes:PropertyIsNil", property("value")), nil)).isTrue();
        assertThat(passes(is("value", "NotEqualTo", 1), nil)).isFalse();
    }

    @Test
    void filterEncodingOneOneIsRead() {
        String sum = tag("Add", tag("PropertyName", "value"), tag("Literal", 1));
        String filter =
                tag("Filter xmlns='http://www.opengis.net/ogc'", tag("PropertyIsEqualTo", sum, tag("Literal", 3)));

        assertThat(run(filter).values(1, 2, 3).show("value")).containsExactly("2");
    }

    static Stream<Arguments> geometries() {
        return Stream.of(
                arguments(point("", "1 1"), "BBOX Intersects Within"),
                arguments(point("", "4 1"), "BBOX Intersects Touches"),
                arguments(point("", "9 9"), "Disjoint"),
                arguments(tag("gml:LineString", tag("gml:coordinates", "2,2 9,2")), "BBOX Crosses Intersects"),
                arguments(polygon("2 2 2 6 6 6 6 2"), "BBOX Intersects Overlaps"),
                arguments(polygon("-1 -1 -1 5 5 5 5 -1"), "BBOX Contains Intersects"),
                arguments(
                        tag("gml:Envelope", tag("gml:lowerCorner", "0 0"), tag("gml:upperCorner", "4 4")),
                        "BBOX Contains Equals Intersects Within"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("geometries")
    void theSpatialRelationsOfAGeometryToASquare(String geometry, String relations) {
        assertThat(holding(
                        "BBOX Contains Crosses Disjoint Equals Intersects Overlaps Touches Within",
                        SQUARE,
                        located(1, geometry)))
                .isEqualTo(relations);
    }

    @ParameterizedTest
    @CsvSource({
        "1, 5, Before",
        "5, 10, AnyInteracts Meets",
        "5, 15, AnyInteracts TOverlaps",
        "5, 20, AnyInteracts EndedBy",
        "5, 25, AnyInteracts TContains",
        "10, 15, AnyInteracts Begins",
        "10, 20, AnyInteracts TEquals",
        "10, 25, AnyInteracts BegunBy",
        "12, 15, AnyInteracts During",
        "15, 20, AnyInteracts Ends",
        "15, 25, AnyInteracts OverlappedBy",
        "20, 25, AnyInteracts MetBy",
        "21, 25, After"
    })
    void theTemporalRelationsOfASpanToTheSecondsTenToTwenty(int start, int end, String relations) {
        String all =
                "After AnyInteracts Before Begins BegunBy During EndedBy Ends Meets MetBy OverlappedBy TContains TEquals TOverlaps";

        assertThat(holding(all, period(10, 20), observation(period(start, end), "probe", "x", result(1))))
                .isEqualTo(relations);
    }

    private String holding(String operators, String operand, String observation) {
        String[] patterns = Stream.of(operators.split(" "))
                .map(name -> simple(name, put(VALUE), guard(tag("fes:" + name, property("elsewhere"), operand))))
                .toArray(String[]::new);
        return String.join(" ", patterns(patterns).observations(observation).show("output"));
    }

    /** A degree of longitude at 60 degrees north is 55.6 km. */
    @ParameterizedTest
    @CsvSource({"EPSG:4326, 60 11", "urn:ogc:def:crs:OGC:1.3:CRS84, 11 60"})
    void distancesOnDegreesAreMeasuredOverTheGlobe(String system, String position) {
        String here = located(1, point("urn:ogc:def:crs:EPSG::4326", "60 10"));
        String operands = property("geometry") + point(system, position);

        assertThat(passes(tag("fes:DWithin", operands, tag("fes:Distance uom='km'", 56)), here))
                .isTrue();
        assertThat(passes(tag("fes:Beyond", operands, tag("fes:Distance uom='km'", 55)), here))
                .isTrue();
        assertThat(passes(tag("fes:PropertyIsLessThan", call("distanceTo", operands), literal(55_000)), here))
                .isFalse();
    }

    @Test
    void otherMixedSystemsAreFalseAndAnError() {
        Run run = run(filter(tag("fes:Disjoint", property("geometry"), point("EPSG:31466", "1 1"))))
                .observations(located(1, point("EPSG:4326", "2 2")));

        assertThat(run.summary().problems()).singleElement().asString().contains("cannot be compared");
        assertThat(run.log("matches.jsonl")).isEmpty();
    }

    @Test
    void topicAndXPathDecideWhatReachesThePatterns() {
        String filters = tag("wsnt:TopicExpression", "levels")
                + level(1, "//om:procedure[@xlink:href='probe']")
                + level(2, filter(is("value", "GreaterThan", 1)))
                + level(3, eml(simple("p", put(statistic("Sum")))));
        String other = observation(instant(1), "other", "temperature", result(4));

        assertThat(run(soap(subscribe("urn:example:nobody", filters)))
                        .observations(
                                Xml.notify("levels", measured(1, "1 m"), measured(1, "2 m"), other),
                                Xml.notify("news", measured(1, "8 m")),
                                Xml.notify("levels", measured(1, "16 m")))
                        .show("value"))
                .containsExactly("2", "18");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            //a[             | is faulty
            //x:a            | the prefix x is not declared
            document("a")    | the function document is not supported
            //a[@b=$c]       | the variable $c is not supported
            """)
    void aFaultyXPathIsRefusedAtOnce(String path, String message) {
        assertThat(run(subscribe("urn:example:nobody", level(1, path)))
                        .refusal()
                        .message())
                .contains(message);
    }

    @Test
    void anXPathThatWouldTakeAgesIsCutOff() {
        String path = "//*[".repeat(12) + "false()" + "]".repeat(12);

        assertThat(run(subscribe("urn:example:nobody", level(1, path)))
                        .observations(measured(1, "1 m"))
                        .summary()
                        .problems())
                .singleElement()
                .asString()
                .contains("more steps");
    }

    /** Its ring is left open. */
    private static String polygon(String positions) {
        return tag("gml:Polygon", tag("gml:exterior", tag("gml:LinearRing", tag("gml:posList", positions))));
    }
}
