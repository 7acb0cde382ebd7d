package org.fovea.eml.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.eml.internal.Xml.COUNT;
import static org.fovea.eml.internal.Xml.EVENT;
import static org.fovea.eml.internal.Xml.VALUE;
import static org.fovea.eml.internal.Xml.complex;
import static org.fovea.eml.internal.Xml.eml;
import static org.fovea.eml.internal.Xml.filter;
import static org.fovea.eml.internal.Xml.following;
import static org.fovea.eml.internal.Xml.function;
import static org.fovea.eml.internal.Xml.is;
import static org.fovea.eml.internal.Xml.keep;
import static org.fovea.eml.internal.Xml.length;
import static org.fovea.eml.internal.Xml.listening;
import static org.fovea.eml.internal.Xml.located;
import static org.fovea.eml.internal.Xml.measured;
import static org.fovea.eml.internal.Xml.point;
import static org.fovea.eml.internal.Xml.put;
import static org.fovea.eml.internal.Xml.reading;
import static org.fovea.eml.internal.Xml.repetitive;
import static org.fovea.eml.internal.Xml.say;
import static org.fovea.eml.internal.Xml.simple;
import static org.fovea.eml.internal.Xml.statistic;
import static org.fovea.eml.internal.Xml.tag;
import static org.fovea.eml.internal.Xml.time;
import static org.fovea.eml.internal.Xml.timeAndLength;
import static org.fovea.eml.internal.Xml.timer;
import static org.fovea.eml.internal.Xml.view;

import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.fovea.api.functions.Functions;
import org.fovea.api.source.SourceFile;
import org.fovea.api.source.SourcePosition;
import org.fovea.eml.internal.document.DocumentReader;
import org.fovea.eml.internal.engine.Allowance;
import org.fovea.eml.internal.engine.Interpreter;
import org.fovea.eml.internal.event.Event;
import org.fovea.eml.internal.filter.Extensions;
import org.fovea.eml.internal.filter.Problems;
import org.fovea.eml.internal.model.Network;
import org.fovea.eml.internal.observation.ObservationReader;
import org.fovea.eml.internal.program.MatchLine;
import org.fovea.eml.internal.spatial.SpatialLibrary;
import org.fovea.eml.internal.xml.XmlReader;
import org.fovea.wire.Decoder;
import org.fovea.wire.Encoder;
import org.fovea.wire.PlainFormat;
import org.junit.jupiter.api.Test;

/** Properties of random networks of patterns, over random events. */
class StateTest {
    private static final Extensions EXTENSIONS =
            new Extensions(List.of(new SpatialLibrary()), new Functions(List.of()));
    private static final List<String> OPERATORS = List.of("BEFORE", "AND", "OR", "AND_NOT", "CAUSE", "PARALLEL");
    private static final List<String> FUNCTIONS = List.of(
            VALUE,
            COUNT,
            say("now"),
            "<SelectSum propertyName='value'/>",
            "<SelectAvg propertyName='value'/>",
            "<SelectMin propertyName='value'/>",
            "<SelectMax propertyName='value'/>",
            function("SelectFirst", "propertyName", "value"),
            function("SelectStdDev", "propertyName", "value"),
            function("ConvexHull"));
    private static final List<String> VIEWS = List.of(
            "",
            length(3, false),
            length(3, true),
            time(7, false),
            time(7, true),
            timeAndLength(9, 2, false),
            timeAndLength(9, 2, true),
            view("TimeBatchWithParameter", "Duration", "PT5S", "isStartEager", "true", "isForceUpdates", "true"),
            view("SelectLast", "type", "length", "Duration", "2", "isBatch", "true"),
            view("SpatialView", "Distance", "3 m", "Duration", "PT20S"),
            tag(
                    "View",
                    tag(
                            "GenericView",
                            tag(
                                    "ReleaseCriteria",
                                    tag(
                                            "ReleaseCriterion",
                                            tag("ReleaseCondition", filter(is("VIEW_COUNT", "GreaterThan", 2))))))));

    @Test
    void neitherSavingAndRestoringNorFurtherTicksChangeAnyOutput() {
        long outputs = 0;
        for (int seed = 0; seed < 60; seed++) {
            Random random = new Random(seed);
            Network network = compile(randomDocument(random));
            Machine steady = new Machine(network);
            Machine restarted = new Machine(network);
            long time = 0;
            for (int i = 0; i < 25; i++) {
                long next = time + 1000L * random.nextInt(6);
                restarted.restartOn(network);
                restarted.interpreter.advance(random.nextLong(time, next + 1));
                restarted.restartOn(network);
                time = next;
                String place = point("", random.nextInt(5) + " " + random.nextInt(5));
                String xml = random.nextBoolean()
                        ? located(time / 1000, place)
                        : measured(time / 1000, random.nextInt(40) + " [degF]");
                String input = random.nextBoolean() ? "a" : "b";
                steady.accept(input, xml, time);
                restarted.accept(input, xml, time);
            }
            assertThat(restarted.lines).as("seed %d", seed).isEqualTo(steady.lines);
            outputs += steady.lines.size();
        }
        assertThat(outputs).isGreaterThan(2000);
    }

    @Test
    void aNewVersionKeepsTheStateOfThePatternsThatAreUnchanged() {
        String kept = simple("kept", put(COUNT));
        Machine machine = new Machine(compile(eml(kept, simple("changed", put(COUNT), length(5, false)))));
        machine.accept("input", measured(1, "1 m"), 0);
        machine.lines.clear();

        machine.restartOn(compile(eml(simple("changed", put(COUNT), length(6, false)), kept.replace("><", ">\n  <"))));
        machine.accept("input", measured(1, "1 m"), 0);

        assertThat(machine.lines)
                .satisfiesExactly(
                        line -> assertThat(line).contains("output=changed, value=1"),
                        line -> assertThat(line).contains("output=kept, value=2"));
    }

    @Test
    void aViewOfEverythingKeepsOnlyTotals() {
        Machine machine = new Machine(compile(eml(simple("p", keep(statistic("Avg")) + keep(statistic("Max"))))));
        IntStream.range(0, 10).forEach(i -> machine.accept("input", measured(i, i + " m"), i));
        int early = machine.saved().length;

        IntStream.range(10, 500).forEach(i -> machine.accept("input", measured(i, i + " m"), i));

        assertThat(machine.saved().length).isLessThan(early + 100);
    }

    private static String randomDocument(Random random) {
        List<String> patterns =
                new ArrayList<>(List.of(reading("a", "p0", keep(EVENT)), reading("b", "p1", put(EVENT))));
        for (int i = 2; i < 8; i++) {
            String id = "p" + i;
            String select = put(any(FUNCTIONS, random)).replace("'true'", "'" + random.nextBoolean() + "'");
            String source = "p" + random.nextInt(i);
            String view = any(VIEWS, random);
            patterns.add(
                    switch (random.nextInt(6)) {
                        case 0 -> timer(id, select, view, tag("TimerInterval", "PT4S"));
                        case 1 -> repetitive(id, select, 1 + random.nextInt(3), source);
                        case 2, 3 -> following(source, id, select, view);
                        default ->
                            complex(
                                    id,
                                    select,
                                    source,
                                    any(OPERATORS, random),
                                    "p" + random.nextInt(i),
                                    view,
                                    random.nextBoolean() ? listening(6) : "");
                    });
        }
        return eml(patterns.toArray(String[]::new));
    }

    private static String any(List<String> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static Network compile(String document) {
        return DocumentReader.read(XmlReader.read(new SourceFile("test", document)), EXTENSIONS, ZoneOffset.UTC)
                .network();
    }

    /** An interpreter whose state goes through the bytes that a server stores. */
    private static final class Machine implements Problems {
        final List<String> lines = new ArrayList<>();
        Interpreter interpreter;

        Machine(Network network) {
            open(network, null);
            interpreter.start(0);
        }

        void accept(String input, String observation, long time) {
            Event event = ObservationReader.read(XmlReader.read(new SourceFile("test", observation)))
                    .get(0);
            interpreter.accept(input::equals, event, time);
        }

        byte[] saved() {
            Encoder out = new Encoder();
            PlainFormat.write(out, interpreter.save());
            return out.toBytes();
        }

        void restartOn(Network network) {
            open(network, PlainFormat.read(new Decoder(saved())));
        }

        private void open(Network network, Object state) {
            interpreter = new Interpreter(
                    network,
                    state,
                    10_000,
                    Allowance.unlimited(),
                    this,
                    output ->
                            lines.add(output.event().time() + " " + MatchLine.of(output, output.event(), output.value())
                                    + output.event().message()));
        }

        @Override
        public void error(SourcePosition position, String problem) {
            throw new AssertionError(problem);
        }

        @Override
        public void warning(SourcePosition position, String problem) {
            lines.add(problem);
        }
    }
}
