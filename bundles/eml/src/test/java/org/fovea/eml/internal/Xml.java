package org.fovea.eml.internal;

import java.time.Instant;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the tests' documents. Each pattern names its events after itself. */
final class Xml {
    static final String PREFIXES =
            " xmlns:fes='http://www.opengis.net/fes/2.0' xmlns:gml='http://www.opengis.net/gml/3.2'"
                    + " xmlns:swe='http://www.opengis.net/swe/1.0.1' xmlns:om='http://www.opengis.net/om/2.0'"
                    + " xmlns:xlink='http://www.w3.org/1999/xlink' xmlns:xsi='http://www.w3.org/2001/XMLSchema-instance'"
                    + " xmlns:wsnt='http://docs.oasis-open.org/wsn/b-2' xmlns:wsa='http://www.w3.org/2005/08/addressing'"
                    + " xmlns:sml='http://www.opengis.net/sensorML/1.0.1'";
    static final String EVENT = "<SelectEvent eventName='input'/>";
    static final String COUNT = "<SelectCount/>";
    static final String VALUE = "<SelectProperty propertyName='value'/>";

    private Xml() {}

    static String tag(String name, Object... content) {
        return "<" + name + ">" + Stream.of(content).map(String::valueOf).collect(Collectors.joining()) + "</"
                + name.split(" ", 2)[0] + ">";
    }

    /** A document of EML 0.0.2. */
    static String eml(String... patterns) {
        StringBuilder lists = new StringBuilder("\n");
        for (String kind : new String[] {"Simple", "Complex", "Timer", "Repetitive"}) {
            lists.append(tag(
                    kind + "Patterns",
                    Stream.of(patterns)
                            .filter(pattern -> pattern.startsWith("<" + kind))
                            .collect(Collectors.joining("\n", "\n", "\n"))));
        }
        return tag("EML xmlns='http://www.opengis.net/eml/0.0.2'" + PREFIXES, lists);
    }

    /** The same document as EML 0.0.1 spells it. */
    static String inVersion1(String document) {
        return document.replace("eml/0.0.2", "eml/0.0.1")
                .replaceAll(
                        "<SimplePattern (.*)<Input><ExternalInput>(.*)</ExternalInput></Input>",
                        "<SimplePattern inputName='$2' $1")
                .replaceAll("<(BEFORE|CAUSE|PARALLEL)/>", "<StructuralOperator>$0</StructuralOperator>")
                .replaceAll("<(AND|AND_NOT|OR)/>", "<Logicaloperator>$0</Logicaloperator>");
    }

    static String simple(String id, String select, String... parts) {
        return reading("input", id, select, parts);
    }

    static String reading(String input, String id, String select, String... parts) {
        return pattern(
                "Simple",
                id,
                select,
                String.join("", parts),
                "<PropertyRestrictions/>",
                tag("Input", tag("ExternalInput", input)));
    }

    static String following(String source, String id, String select, String... parts) {
        return pattern("Simple", id, select, String.join("", parts), tag("Input", reference("InternalInput", source)));
    }

    static String complex(String id, String select, String first, String operator, String second, String... parts) {
        return pattern(
                "Complex",
                id,
                select,
                "<" + operator + "/>",
                reference("FirstPattern", first),
                reference("SecondPattern", second),
                String.join("", parts));
    }

    static String timer(String id, String select, String... parts) {
        return pattern("Timer", id, select, parts);
    }

    static String repetitive(String id, String select, int count, String source) {
        return pattern("Repetitive", id, select, tag("EventCount", count), reference("PatternToRepeat", source));
    }

    private static String pattern(String kind, String id, String select, String... parts) {
        return tag(
                kind + "Pattern patternID='" + id + "'",
                tag("SelectFunctions", select.replace("$id", id)),
                String.join("", parts));
    }

    private static String reference(String name, String pattern) {
        return tag(name, tag("PatternReference", pattern), tag("SelectFunctionNumber", 0));
    }

    /** For other patterns only. */
    static String keep(String function) {
        return tag("SelectFunction newEventName='$id'", function);
    }

    /** To the output of the pattern's name, with causes. */
    static String put(String function) {
        return tag("SelectFunction newEventName='$id' outputName='$id' createCausality='true'", function);
    }

    static String say(String message) {
        return tag("NotifyOnSelect", tag("Message", message));
    }

    static String statistic(String name) {
        return "<Select" + name + " propertyName='input/doubleValue'/>";
    }

    /** The parameters are names and values in turn. */
    static String function(String name, String... parameters) {
        return userDefined("UserDefinedSelectFunction", "FunctionParameter", name, parameters);
    }

    static String view(String name, String... parameters) {
        return tag("View", userDefined("UserDefinedView", "ViewParameter", name, parameters));
    }

    private static String userDefined(String element, String entry, String name, String... parameters) {
        StringBuilder entries = new StringBuilder();
        for (int i = 0; i < parameters.length; i += 2) {
            entries.append(
                    tag(entry, tag("UserParameterName", parameters[i]), tag("UserParameterValue", parameters[i + 1])));
        }
        return tag(element + " name='" + name + "'", tag(entry + "s", entries));
    }

    static String length(int count, boolean batch) {
        return tag("View", tag("LengthView isBatch='" + batch + "'", tag("EventCount", count)));
    }

    static String time(int seconds, boolean batch) {
        return tag("View", tag("TimeView isBatch='" + batch + "'", tag("Duration", "PT" + seconds + "S")));
    }

    static String timeAndLength(int seconds, int count, boolean batch) {
        return tag(
                "View",
                tag(
                        "TimeLengthView isBatch='" + batch + "'",
                        tag("EventCount", count),
                        tag("Duration", "PT" + seconds + "S")));
    }

    static String listening(int seconds) {
        return tag("MaximumListeningDuration", "PT" + seconds + "S");
    }

    static String filter(String condition) {
        return tag("fes:Filter" + PREFIXES, condition);
    }

    static String guard(String condition) {
        return tag("Guard", tag("fes:Filter", condition));
    }

    static String is(String path, String comparison, Object value) {
        return tag("fes:PropertyIs" + comparison, property(path), literal(value));
    }

    static String property(String path) {
        return tag("fes:ValueReference", path);
    }

    static String literal(Object value) {
        return tag("fes:Literal", value);
    }

    static String call(String function, String... arguments) {
        return tag("fes:Function name='" + function + "'", String.join("", arguments));
    }

    /** Of a number, a space and a unit. */
    static String quantity(String measure) {
        String[] parts = measure.split(" ", 2);
        return tag("swe:Quantity", "<swe:uom code='" + parts[1] + "'/>", tag("swe:value", parts[0]));
    }

    static String point(String system, String position) {
        return tag("gml:Point srsName='" + system + "'", tag("gml:pos", position));
    }

    static String instant(long seconds) {
        return tag("gml:TimeInstant", tag("gml:timePosition", Instant.ofEpochSecond(seconds)));
    }

    static String period(long start, long end) {
        return tag(
                "gml:TimePeriod",
                tag("gml:beginPosition", Instant.ofEpochSecond(start)),
                tag("gml:endPosition", Instant.ofEpochSecond(end)));
    }

    /** A temperature of the sensor {@code probe}. */
    static String measured(long seconds, String measure) {
        return observation(instant(seconds), "probe", "temperature", result(quantity(measure)));
    }

    static String located(long seconds, String geometry) {
        String place =
                tag("om:NamedValue", "<om:name xlink:href='urn:example:samplingGeometry'/>", tag("om:value", geometry));
        return observation(instant(seconds), "probe", "temperature", tag("om:parameter", place) + result(seconds));
    }

    static String result(Object content) {
        return tag("om:result", content);
    }

    static String observation(String time, String sensor, String property, String rest) {
        return tag(
                "om:OM_Observation" + PREFIXES,
                tag("om:phenomenonTime", time),
                "<om:procedure xlink:href='" + sensor + "'/><om:observedProperty xlink:href='" + property + "'/>",
                rest);
    }

    /** Fields are a name, a space and a component. */
    static String record(String... fields) {
        return tag(
                "swe:DataRecord",
                Stream.of(fields)
                        .map(field -> field.split(" ", 2))
                        .map(field -> tag("swe:field name='" + field[0] + "'", field[1]))
                        .toArray());
    }

    /** Times and temperatures of the sensor {@code probe}. */
    static String array(String unit, String separators, String values) {
        String fields = record("time <swe:Time/>", "air <swe:Quantity><swe:uom code='" + unit + "'/></swe:Quantity>");
        return observation(
                instant(0),
                "probe",
                "temperature",
                result(tag(
                        "swe:DataArray",
                        tag("swe:elementType name='row'", fields),
                        tag("swe:encoding", "<swe:TextBlock " + separators + "/>"),
                        tag("swe:values", values))));
    }

    static String notify(String topic, String... observations) {
        return tag(
                "wsnt:Notify" + PREFIXES,
                Stream.of(observations)
                        .map(each ->
                                tag("wsnt:NotificationMessage", tag("wsnt:Topic", topic), tag("wsnt:Message", each)))
                        .toArray());
    }

    static String subscribe(String consumer, String filters, String... rest) {
        return tag(
                "wsnt:Subscribe" + PREFIXES,
                tag("wsnt:ConsumerReference", tag("wsa:Address", consumer)),
                tag("wsnt:Filter", filters),
                String.join("", rest));
    }

    static String level(int level, String content) {
        return tag("wsnt:MessageContent Dialect='http://www.opengis.net/ses/filter/level" + level + "'", content);
    }

    static String soap(String body) {
        return tag("s:Envelope xmlns:s='http://www.w3.org/2003/05/soap-envelope'", tag("s:Body", body));
    }

    /** A virtual sensor that puts out the mean of each batch, in degrees Celsius. */
    static String meanSensor(String id, String input, String output, int batch) {
        String term = tag("sml:Term definition='urn:ogc:def:identifier:OGC:uniqueID'", tag("sml:value", id));
        String in = tag("sml:input name='input'", "<swe:ObservableProperty definition='" + input + "'/>");
        String out =
                tag("sml:output name='mean'", tag("swe:Quantity definition='" + output + "'", "<swe:uom code='Cel'/>"));
        return tag(
                "sml:ProcessModel" + PREFIXES,
                tag("sml:identification", tag("sml:IdentifierList", tag("sml:identifier", term))),
                tag("sml:inputs", tag("sml:InputList", in)),
                tag("sml:outputs", tag("sml:OutputList", out)),
                tag("sml:method", eml(simple("mean", put(statistic("Avg")), length(batch, true)))));
    }

    /** Says "alert" when the temperature rises above 30 degrees Celsius, and "all clear" when it falls back. */
    static String crossing() {
        return eml(
                simple("low", keep(EVENT), guard(is("input/doubleValue", "LessThanOrEqualTo", quantity("30 Cel")))),
                simple("high", keep(EVENT), guard(is("input/doubleValue", "GreaterThan", quantity("30 Cel")))),
                complex("up", put(say("alert")), "low", "BEFORE", "high"),
                complex("down", put(say("all clear")), "high", "BEFORE", "low"));
    }
}
