package org.fovea.eml.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.eml.internal.Xml.EVENT;
import static org.fovea.eml.internal.Xml.VALUE;
import static org.fovea.eml.internal.Xml.call;
import static org.fovea.eml.internal.Xml.complex;
import static org.fovea.eml.internal.Xml.crossing;
import static org.fovea.eml.internal.Xml.eml;
import static org.fovea.eml.internal.Xml.filter;
import static org.fovea.eml.internal.Xml.function;
import static org.fovea.eml.internal.Xml.guard;
import static org.fovea.eml.internal.Xml.is;
import static org.fovea.eml.internal.Xml.keep;
import static org.fovea.eml.internal.Xml.length;
import static org.fovea.eml.internal.Xml.literal;
import static org.fovea.eml.internal.Xml.meanSensor;
import static org.fovea.eml.internal.Xml.measured;
import static org.fovea.eml.internal.Xml.point;
import static org.fovea.eml.internal.Xml.property;
import static org.fovea.eml.internal.Xml.put;
import static org.fovea.eml.internal.Xml.reading;
import static org.fovea.eml.internal.Xml.simple;
import static org.fovea.eml.internal.Xml.statistic;
import static org.fovea.eml.internal.Xml.tag;
import static org.fovea.eml.internal.Xml.view;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fovea.api.eml.CustomOperator;
import org.fovea.api.eml.CustomSelectFunction;
import org.fovea.api.eml.CustomView;
import org.fovea.api.eml.EmlLibrary;
import org.fovea.api.eml.FilterFunction;
import org.fovea.api.eml.PatternEvent;
import org.fovea.api.functions.FunctionLibrary;
import org.fovea.api.functions.Model;
import org.fovea.api.functions.Prediction;
import org.junit.jupiter.api.Test;

/** Patterns among the other parts of the product: streams, templates, models and plug-ins. */
class StreamsTest extends ReplayTestSupport {
    private static final String KNOWLEDGE = """
            @prefix fsp: <urn:fovea:model#> .
            @prefix geo: <http://www.w3.org/2003/01/geo/wgs84_pos#> .
            @prefix : <urn:example:> .
            :probe a :Probe ; geo:lat 50 ; geo:long 8 ; fsp:providesMeasurement [ a :temperature ] .
            """;

    /** Its one result has the readings of the ten seconds from a crossing on. */
    private static final String TEMPLATE = """
            name "heat";
            sparql prefix "PREFIX : <urn:example:>";
            watch stream "up" as up;
            PossibleSituationIndication {
              $$indicationNodes from sparql "?VALUE a :Probe";
              IndicationStreamProcessingBuilder {
                foreach $$indicationNodes as $$node {
                  rule [DROOLS_TEMPLATE]
                    when MeasurementEvent() from entry-point "$${{node?up}}"
                    then publishIndication("$${{node}}"); end
                  [/DROOLS_TEMPLATE] publishes indications;
                }
              }
            }
            FocusedProcessingInitialization {
              duplicationThreshold 0s;
              potentialLockedArea $$indicatedNodes;
              potentialFocusArea $$indicatedNodes;
              initialTimeFrame startsAt $$indicatedTime withDurationOf 10s;
            }
            FocusedSituationProcessing {
              contextInitialization [MVEL] $$seen = new java.util.TreeSet(); [/MVEL];
              IterationStreamProcessingBuilder {
                foreach $$focusArea as $$node {
                  rule [DROOLS_TEMPLATE]
                    when $reading : MeasurementEvent() from entry-point "$${{node?temperature}}"
                    then CONTEXT.addToSet("$$seen", $reading.getValue()); end
                  [/DROOLS_TEMPLATE] publishes no stream manipulates context;
                }
              }
              terminate if [MVEL] true [/MVEL] with result $$seen;
              nextLockedArea $$focusArea;
              nextFocusArea $$focusArea;
              nextIterationTimeFrame startsAt $$endTime withDurationOf 10s;
            }
            """;

    @Test
    void aCrossingStartsASituationWhoseResultAnotherPatternReads() {
        Run run = run(crossing())
                .document(eml(reading("heat", "ended", put("<SelectProperty propertyName='type'/>"))))
                .knowledge(KNOWLEDGE)
                .template(TEMPLATE)
                .observations(
                        measured(1, "28 Cel"), measured(2, "31 Cel"), measured(3, "33 Cel"), measured(20, "34 Cel"));

        assertThat(run.show("output", "value")).containsExactly("up alert", "ended final");
        assertThat(run.log("results.jsonl"))
                .singleElement()
                .extracting(result -> result.at("/values/seen").toString())
                .asString()
                .matches("\\[31(\\.0)?,33(\\.0)?]");
    }

    @Test
    void aReadingOfATableIsWhereTheKnowledgeHasItsNode() {
        String near = tag(
                "fes:DWithin", property("geometry"), point("EPSG:4326", "50 8.001"), tag("fes:Distance uom='m'", 100));

        assertThat(run(filter(near))
                        .knowledge(KNOWLEDGE.replace(":probe", ":n"))
                        .readings("1 temperature 5")
                        .show("value"))
                .containsExactly("5");
    }

    @Test
    void aReadingOfATableHasTheSensorThatAnObservationWouldName() {
        assertThat(passingAll()
                        .knowledge(KNOWLEDGE.replace(":probe", ":n"))
                        .readings("1 temperature 5")
                        .show("sensorID", "node"))
                .containsExactly("urn:example:n :n");
    }

    @Test
    void anInputNamesAMeasurementOrOneNodesStream() {
        assertThat(patterns(
                                reading("a", "any", put(VALUE)),
                                reading("n?b", "own", put(VALUE)),
                                reading("m?a", "other", put(VALUE)))
                        .readings("1 a 1", "2 b 2")
                        .show("output", "value"))
                .containsExactly("any 1", "own 2");
    }

    @Test
    void inputsThatNobodyFeedsAreLegalAndGetAWarning() {
        Run run = patterns(reading("level", "p", put(VALUE))).values(1);

        assertThat(run.matches()).isEmpty();
        assertThat(run.summary().warnings()).singleElement().asString().contains("no event came on level");
    }

    @Test
    void oneDocumentReadsAnothersOutput() {
        assertThat(patterns(reading("sum", "large", put(VALUE), guard(is("value", "GreaterThan", 4))))
                        .document(eml(simple("sum", put(statistic("Sum")), length(2, true))))
                        .values(1, 2, 3, 4)
                        .show("output", "value"))
                .containsExactly("sum 3", "sum 7", "large 7");
    }

    @Test
    void virtualSensorsFeedEachOtherButNotInALoop() {
        assertThat(run(meanSensor("second", "smooth", "smoother", 2))
                        .document(meanSensor("first", "temperature", "smooth", 1))
                        .observations(measured(1, "10 Cel"), measured(2, "20 Cel"))
                        .show("sensorID", "value", "unit"))
                .containsExactly("first 10 Cel", "first 20 Cel", "second 15 Cel");
        assertThat(run(meanSensor("first", "a", "b", 1))
                        .document(meanSensor("second", "b", "a", 1))
                        .refusal()
                        .code())
                .contains("cycle");
        assertThat(run(meanSensor("first", "a", "a", 1)).refusal().code()).isEqualTo("sensor-loop");
    }

    @Test
    void aVirtualSensorsPortsMustBeThoseOfItsPatterns() {
        assertThat(run(meanSensor("first", "a", "b", 1).replace("output name='mean'", "output name='average'"))
                        .refusal()
                        .message())
                .isEqualTo("no pattern has the output \"average\"");
    }

    @Test
    void aLibraryAddsViewsFunctionsAndOperators() {
        String even = guard(call("isEven", property("value")));

        assertThat(patterns(
                                simple("record", put(function("Joined", "separator", "+")), view("Rising"), even),
                                simple("all", keep(EVENT)),
                                complex("twice", put(VALUE), "all", "UserDefindeBinaryOperator name='same'", "record"))
                        .with(new Library())
                        .values(2, 3, 6, 4, 8)
                        .show("output", "value"))
                .containsExactly("record 2.0", "twice 2", "record 2.0+6.0", "record 2.0+6.0+8.0");
    }

    @Test
    void aFailingPlugInCostsOnlyItsOwnResult() {
        Run run = run(filter(call("isEven", property("value"))))
                .with(new Library())
                .readings("1 a odd", "2 b 2");

        assertThat(run.summary().problems()).hasSize(1);
        assertThat(run.log("matches.jsonl")).hasSize(1);
    }

    @Test
    void aGuardCallsAModel() {
        String flooded =
                tag("fes:PropertyIsGreaterThan", call("predict", literal("runoff"), property("value")), literal(5));

        assertThat(run(filter(flooded)).with(new Runoff()).values(2, 3).show("value"))
                .containsExactly("3");
        assertThat(run(filter(flooded)).refusal().code()).isEqualTo("unknown-model");
    }

    @Test
    void aSelectFunctionPutsOutAModelsAnswer() {
        String predict = function("predict", "model", "runoff", "features", "input/doubleValue");

        assertThat(patterns(simple("p", put(predict)))
                        .with(new Runoff())
                        .values(2, 3)
                        .show("value"))
                .containsExactly("4", "6");
        assertThat(patterns(simple("p", put(predict))).refusal().code()).isEqualTo("unknown-model");
    }

    private static final class Library implements EmlLibrary {
        @Override
        public Map<String, Factory<CustomView>> views() {
            return Map.of(
                    "Rising",
                    parameters -> (held, arrival) -> held.stream().allMatch(event -> number(event) < number(arrival))
                            ? Stream.concat(held.stream(), Stream.of(arrival)).toList()
                            : held);
        }

        @Override
        public Map<String, Factory<CustomSelectFunction>> selectFunctions() {
            return Map.of("Joined", parameters -> {
                String separator = parameters.required("separator");
                return view -> view.stream()
                        .map(event -> String.valueOf(number(event)))
                        .collect(Collectors.joining(separator));
            });
        }

        @Override
        public Map<String, FilterFunction> filterFunctions() {
            return Map.of("isEven", (arguments, time) -> (Double) arguments.get(0) % 2 == 0);
        }

        @Override
        public Map<String, CustomOperator> operators() {
            return Map.of(
                    "same",
                    (first, second) -> Objects.equals(first.property("doubleValue"), second.property("doubleValue")));
        }

        private static double number(PatternEvent event) {
            return (Double) event.property("doubleValue");
        }
    }

    /** Brings a model that doubles its one feature. */
    private static final class Runoff implements FunctionLibrary, Model {
        @Override
        public List<Model> models() {
            return List.of(this);
        }

        @Override
        public String name() {
            return "runoff";
        }

        @Override
        public int version() {
            return 0;
        }

        @Override
        public String kind() {
            return "linear";
        }

        @Override
        public List<String> features() {
            return List.of("rain");
        }

        @Override
        public Prediction apply(List<?> values) {
            return Prediction.of(2 * (Double) values.get(0));
        }
    }
}
