package org.fovea.eml.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.fovea.eml.internal.Xml.COUNT;
import static org.fovea.eml.internal.Xml.VALUE;
import static org.fovea.eml.internal.Xml.array;
import static org.fovea.eml.internal.Xml.call;
import static org.fovea.eml.internal.Xml.complex;
import static org.fovea.eml.internal.Xml.crossing;
import static org.fovea.eml.internal.Xml.eml;
import static org.fovea.eml.internal.Xml.function;
import static org.fovea.eml.internal.Xml.guard;
import static org.fovea.eml.internal.Xml.inVersion1;
import static org.fovea.eml.internal.Xml.level;
import static org.fovea.eml.internal.Xml.listening;
import static org.fovea.eml.internal.Xml.literal;
import static org.fovea.eml.internal.Xml.located;
import static org.fovea.eml.internal.Xml.meanSensor;
import static org.fovea.eml.internal.Xml.measured;
import static org.fovea.eml.internal.Xml.period;
import static org.fovea.eml.internal.Xml.point;
import static org.fovea.eml.internal.Xml.property;
import static org.fovea.eml.internal.Xml.put;
import static org.fovea.eml.internal.Xml.quantity;
import static org.fovea.eml.internal.Xml.repetitive;
import static org.fovea.eml.internal.Xml.simple;
import static org.fovea.eml.internal.Xml.soap;
import static org.fovea.eml.internal.Xml.statistic;
import static org.fovea.eml.internal.Xml.subscribe;
import static org.fovea.eml.internal.Xml.tag;
import static org.fovea.eml.internal.Xml.timeAndLength;
import static org.fovea.eml.internal.Xml.timer;
import static org.fovea.eml.internal.Xml.view;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fovea.api.functions.Functions;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourceFile;
import org.fovea.api.source.SourcePosition;
import org.fovea.eml.internal.document.DocumentReader;
import org.fovea.eml.internal.document.PatternDocument;
import org.fovea.eml.internal.engine.Allowance;
import org.fovea.eml.internal.engine.Interpreter;
import org.fovea.eml.internal.event.Event;
import org.fovea.eml.internal.filter.Extensions;
import org.fovea.eml.internal.filter.Problems;
import org.fovea.eml.internal.observation.ObservationReader;
import org.fovea.eml.internal.observation.ObservationWriter;
import org.fovea.eml.internal.spatial.SpatialLibrary;
import org.fovea.eml.internal.xml.Element;
import org.fovea.eml.internal.xml.XmlReader;
import org.fovea.eml.internal.xml.XmlWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever the text, it is read or refused with its place. */
class XmlLimitsTest {
    private static final Extensions EXTENSIONS =
            new Extensions(List.of(new SpatialLibrary()), new Functions(List.of()));
    private static final Pattern TOKEN =
            Pattern.compile("<([\\w:]+)[^<>]*>[^<>]*</\\1>|<[^<>]*/>|(?<==')[^':]*(?=')|(?<=>)[^<>\n]+");
    private static final List<String> ODD = List.of(
            "",
            " ",
            "-1",
            "0",
            "1e999",
            "99999999999999999999",
            "NaN",
            "P",
            "PT0S",
            "P99999999Y",
            "a b",
            "#x",
            "1 1",
            "1 1 1 1 1 1",
            "<a/>",
            "/",
            "&");

    @Test
    void aDoctypeIsRefusedSoNoEntityIsReadOrExpanded(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("text"), "private");

        for (String doctype : List.of(
                "<!DOCTYPE a [<!ENTITY e SYSTEM '" + file.toUri() + "'>]>",
                "<!DOCTYPE a SYSTEM '" + file.toUri() + "'>",
                "<!DOCTYPE a [<!ENTITY d 'x'><!ENTITY e '&d;&d;'>]>")) {
            assertThatThrownBy(() -> read("\n" + doctype + "<a>&e;</a>"))
                    .isInstanceOf(InputException.class)
                    .hasMessageContainingAll("test:2:", "DOCTYPE is not supported");
        }
    }

    @Test
    void depthAndSizeAreLimited() {
        assertThat(read("<a>".repeat(100) + "</a>".repeat(100)).name()).isEqualTo("a");
        assertThatThrownBy(() -> read("<a>".repeat(100_000))).hasMessageContaining("at most 100 levels");
        assertThatThrownBy(() -> XmlReader.read(new Document("test", new byte[(64 << 20) + 1])))
                .hasMessageContaining("at most 64 MB");
        String prefixes = IntStream.range(0, 201)
                .mapToObj(i -> " xmlns:p" + i + "='urn:p'")
                .collect(Collectors.joining());
        assertThatThrownBy(() -> read("<a" + prefixes + "/>")).hasMessageContaining("at most 200 namespace");
    }

    @Test
    void anElementStandsAloneWhateverItsTextHolds() {
        Element inner = read("<a xmlns:p='urn:p'><!-- <b> --><?pi <b>?>\r\n<p:b c='>/'><![CDATA[</p:b>]]></p:b></a>")
                .onlyChild();

        assertThat(inner.line()).isEqualTo(2);
        assertThat(read(inner.xml()).text()).isEqualTo("</p:b>");
    }

    @Test
    void anyTextSurvivesWritingAndReading() {
        Random random = new Random(1);
        for (int i = 0; i < 300; i++) {
            String text = "x"
                    + random.ints(12, 0, 12)
                            .mapToObj(at -> "<>&'\"]\r\n\t é;".substring(at, at + 1))
                            .collect(Collectors.joining());

            Element element = read(new XmlWriter().leaf("a", text, "b", text).finish());

            assertThat(element.untrimmedText()).isEqualTo(text);
            assertThat(element.untrimmedAttribute("b")).contains(text);
        }
    }

    @Test
    void aDamagedDocumentRunsOrIsRefusedWithItsPlace() {
        String area = tag("gml:Polygon", tag("gml:exterior", tag("gml:LinearRing", tag("gml:posList", "0 0 0 4 4 4"))));
        String where = tag(
                "fes:Or",
                tag("fes:DWithin", property("geometry"), area, tag("fes:Distance uom='m'", 1)),
                tag("fes:During", property("validTime"), period(0, 9)),
                tag("fes:PropertyIsLessThan", call("div", property("value"), literal(quantity("2 s"))), literal(1)));
        String many = eml(
                simple("a", put(statistic("Avg")), timeAndLength(5, 2, true), guard(where)),
                simple(
                        "b",
                        put(function("ConvexHull")),
                        view("SpatialView", "Geometry", "POINT (1 1)", "Distance", "3 km")),
                timer("c", put(VALUE), tag("TimerAt", tag("Second", 5), tag("Month", 1))),
                complex("d", put("<SelectEvent eventName='a'/>"), "a", "AND", "c", listening(5)),
                repetitive("e", put(COUNT), 2, "b"));
        List<String> documents = List.of(
                many,
                meanSensor("s", "temperature", "b", 1),
                soap(subscribe(
                        "nobody",
                        tag("wsnt:TopicExpression", "t") + level(1, "//*") + level(3, inVersion1(crossing())))));
        String observations = Xml.notify(
                "t",
                located(1, area),
                located(2, point("EPSG:4326", "1 1")),
                measured(3, "31 Cel"),
                array("m", "tokenSeparator=',' blockSeparator=';'", "1970-01-01T00:00:04Z,1;1970-01-01T00:00:09Z,2"));
        int refused = 0;
        int trials = 1000;
        for (int seed = 0; seed < trials; seed++) {
            Random random = new Random(seed);
            String document = documents.get(random.nextInt(documents.size()));
            boolean ofEvents = random.nextInt(3) == 0;
            try {
                run(
                        ofEvents ? document : damage(document, random),
                        ofEvents ? damage(observations, random) : observations);
            } catch (InputException e) {
                assertThat(e.diagnostics())
                        .as("seed %d", seed)
                        .allMatch(mistake -> mistake.position().line() > 0);
                refused++;
            } catch (RuntimeException e) {
                throw new AssertionError("seed " + seed, e);
            }
        }
        assertThat(refused).isBetween(trials / 10, trials * 9 / 10);
    }

    /** Replaces a leaf, a text or an attribute's value with something odd, or with another of them. */
    private static String damage(String xml, Random random) {
        List<MatchResult> tokens = TOKEN.matcher(xml).results().toList();
        MatchResult token = tokens.get(random.nextInt(tokens.size()));
        String odd = ODD.get(random.nextInt(ODD.size()));
        String replacement = switch (random.nextInt(3)) {
            case 0 -> tokens.get(random.nextInt(tokens.size())).group();
            case 1 -> token.group().replaceFirst("(?<=>)[^<>]+(?=<)|(?<==')[^']*", Matcher.quoteReplacement(odd));
            default -> odd;
        };
        return xml.substring(0, token.start()) + replacement + xml.substring(token.end());
    }

    private static void run(String xml, String observations) {
        Problems ignored = new Problems() {
            @Override
            public void error(SourcePosition position, String problem) {}

            @Override
            public void warning(SourcePosition position, String problem) {}
        };
        PatternDocument document = DocumentReader.read(read(xml), EXTENSIONS, ZoneOffset.UTC);
        Interpreter interpreter =
                new Interpreter(document.network(), null, 10_000, Allowance.unlimited(), ignored, output -> {
                    Event event = document.sensor() == null
                            ? output.event()
                            : document.sensor().observe(output, ignored);
                    if (event != null) {
                        read(ObservationWriter.write(event));
                    }
                });
        interpreter.start(0);
        for (Event event : ObservationReader.read(read(observations))) {
            if (document.admits(event, 0, ignored)) {
                interpreter.accept(input -> true, event, 0);
            }
        }
        interpreter.advance(10_000);
    }

    private static Element read(String xml) {
        return XmlReader.read(new SourceFile("test", xml));
    }
}
