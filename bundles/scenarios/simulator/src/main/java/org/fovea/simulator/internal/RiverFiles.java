package org.fovea.simulator.internal;

import java.time.Instant;
import java.util.Locale;

/** A river as a water agency would hand it over. */
record RiverFiles(River river) {
    private static final String NAMESPACE = "urn:example:river#";

    private static final String OBSERVATION = """
              <sos:observationData>
                <om:OM_Observation gml:id="levels_%1$s">
                  <om:phenomenonTime>
                    <gml:TimePeriod gml:id="period_%1$s">
                      <gml:beginPosition>%2$s</gml:beginPosition>
                      <gml:endPosition>%3$s</gml:endPosition>
                    </gml:TimePeriod>
                  </om:phenomenonTime>
                  <om:resultTime>
                    <gml:TimeInstant gml:id="end_%1$s"><gml:timePosition>%3$s</gml:timePosition></gml:TimeInstant>
                  </om:resultTime>
                  <om:procedure xlink:href="urn:example:river#%1$s"/>
                  <om:observedProperty xlink:href="urn:example:river#WaterLevel"/>
                  <om:featureOfInterest xlink:href="urn:example:river#river"/>
                  <om:result>
                    <swe:DataArray>
                      <swe:elementCount><swe:Count><swe:value>%4$d</swe:value></swe:Count></swe:elementCount>
                      <swe:elementType name="reading">
                        <swe:DataRecord>
                          <swe:field name="time">
                            <swe:Time><swe:uom xlink:href="http://www.opengis.net/def/uom/ISO-8601/0/Gregorian"/></swe:Time>
                          </swe:field>
                          <swe:field name="level"><swe:Quantity><swe:uom code="cm"/></swe:Quantity></swe:field>
                        </swe:DataRecord>
                      </swe:elementType>
                      <swe:encoding><swe:TextEncoding tokenSeparator="," blockSeparator="&#10;"/></swe:encoding>
                      <swe:values>
            %5$s          </swe:values>
                    </swe:DataArray>
                  </om:result>
                </om:OM_Observation>
              </sos:observationData>
            """;

    private static final String LEVEL = """
                <SimplePattern patternID="%1$s_%2$s" inputName="input">
                  <SelectFunctions>
                    <SelectFunction newEventName="%1$s_%2$s"><SelectEvent eventName="input"/></SelectFunction>
                  </SelectFunctions>
                  <Guard>
                    <fes:Filter>
                      <fes:%3$s>
                        <fes:ValueReference>input/doubleValue</fes:ValueReference>
                        <fes:Literal><swe:Quantity><swe:uom code="m"/><swe:value>%4$.2f</swe:value></swe:Quantity></fes:Literal>
                      </fes:%3$s>
                    </fes:Filter>
                  </Guard>
                  <PropertyRestrictions>
                    <PropertyRestriction><name>sensorID</name><value>urn:example:river#%1$s</value></PropertyRestriction>
                  </PropertyRestrictions>
                </SimplePattern>
            """;

    private static final String CROSSING = """
                <ComplexPattern patternID="%1$s_%2$s">
                  <SelectFunctions>
                    <SelectFunction newEventName="%1$s_%2$s" outputName="%2$s" createCausality="true">
                      <SelectEvent eventName="%1$s_%4$s"/>
                    </SelectFunction>
                  </SelectFunctions>
                  <StructuralOperator><BEFORE/></StructuralOperator>
                  <FirstPattern><PatternReference>%1$s_%3$s</PatternReference><SelectFunctionNumber>0</SelectFunctionNumber></FirstPattern>
                  <SecondPattern><PatternReference>%1$s_%4$s</PatternReference><SelectFunctionNumber>0</SelectFunctionNumber></SecondPattern>
                </ComplexPattern>
            """;

    String knowledge() {
        StringBuilder turtle = new StringBuilder("@prefix fsp: <urn:fovea:model#> .\n")
                .append("@prefix geo: <http://www.w3.org/2003/01/geo/wgs84_pos#> .\n")
                .append("@prefix river: <" + NAMESPACE + "> .\n");
        for (River.Gauge gauge : river.gauges()) {
            turtle.append(format(
                            "\nriver:%s a river:Gauge ; geo:lat %.4f ; geo:long %.4f ;\n",
                            gauge.name(), gauge.lat(), gauge.lon()))
                    .append(format(
                            "  river:kilometre %.1f ; river:warningLevel %d ;\n", gauge.kilometre(), gauge.warning()))
                    .append(gauge.next() == null ? "" : "  river:flowsTo river:" + gauge.next() + " ;\n")
                    .append("  fsp:providesMeasurement [ a river:WaterLevel ] .\n");
        }
        return turtle.toString();
    }

    String observations() {
        StringBuilder xml = new StringBuilder("""
                <sos:GetObservationResponse xmlns:sos="http://www.opengis.net/sos/2.0" xmlns:om="http://www.opengis.net/om/2.0"
                    xmlns:gml="http://www.opengis.net/gml/3.2" xmlns:swe="http://www.opengis.net/swe/2.0"
                    xmlns:xlink="http://www.w3.org/1999/xlink">
                """);
        for (River.Gauge gauge : river.gauges()) {
            int[] levels = river.levels(gauge);
            StringBuilder values = new StringBuilder();
            for (int i = 0; i < levels.length; i++) {
                values.append(time(i)).append(',').append(levels[i]).append('\n');
            }
            xml.append(format(OBSERVATION, gauge.name(), time(0), time(levels.length - 1), levels.length, values));
        }
        return xml.append("</sos:GetObservationResponse>\n").toString();
    }

    /** For each gauge, the outputs {@code rise} and {@code fall} when it crosses its warning level. */
    String patterns() {
        StringBuilder simple = new StringBuilder();
        StringBuilder complex = new StringBuilder();
        for (River.Gauge gauge : river.gauges()) {
            double metres = gauge.warning() / 100.0;
            simple.append(format(LEVEL, gauge.name(), "low", "PropertyIsLessThanOrEqualTo", metres))
                    .append(format(LEVEL, gauge.name(), "high", "PropertyIsGreaterThan", metres));
            complex.append(format(CROSSING, gauge.name(), "rise", "low", "high"))
                    .append(format(CROSSING, gauge.name(), "fall", "high", "low"));
        }
        return """
                <EML xmlns="http://www.opengis.net/eml/0.0.1" xmlns:fes="http://www.opengis.net/fes/2.0"
                    xmlns:swe="http://www.opengis.net/swe/1.0.1">
                  <SimplePatterns>
                %s  </SimplePatterns>
                  <ComplexPatterns>
                %s  </ComplexPatterns>
                  <TimerPatterns/>
                  <RepetitivePatterns/>
                </EML>
                """.formatted(simple, complex);
    }

    private static Instant time(int reading) {
        return Instant.ofEpochSecond(River.START + (long) reading * River.INTERVAL);
    }

    @SuppressWarnings("AnnotateFormatMethod") // That annotation is not on the class path.
    private static String format(String template, Object... values) {
        return String.format(Locale.ROOT, template, values);
    }
}
