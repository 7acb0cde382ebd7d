package org.fovea.eml.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.eml.internal.Xml.COUNT;
import static org.fovea.eml.internal.Xml.eml;
import static org.fovea.eml.internal.Xml.length;
import static org.fovea.eml.internal.Xml.measured;
import static org.fovea.eml.internal.Xml.put;
import static org.fovea.eml.internal.Xml.simple;

import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import org.fovea.api.functions.Functions;
import org.fovea.api.source.SourceFile;
import org.fovea.api.source.SourcePosition;
import org.fovea.eml.internal.document.DocumentReader;
import org.fovea.eml.internal.document.PatternDocument;
import org.fovea.eml.internal.engine.Allowance;
import org.fovea.eml.internal.engine.Interpreter;
import org.fovea.eml.internal.filter.Extensions;
import org.fovea.eml.internal.filter.Problems;
import org.fovea.eml.internal.observation.ObservationReader;
import org.fovea.eml.internal.spatial.SpatialLibrary;
import org.fovea.eml.internal.value.Values;
import org.fovea.eml.internal.xml.Element;
import org.fovea.eml.internal.xml.XmlReader;
import org.junit.jupiter.api.Test;

class AllowanceTest implements Problems {
    private static final Extensions EXTENSIONS =
            new Extensions(List.of(new SpatialLibrary()), new Functions(List.of()));
    private final Allowance allowance = new Allowance(4);
    private final List<String> counts = new ArrayList<>();
    private final List<String> errors = new ArrayList<>();

    @Test
    void viewsShareTheirRoomAndGetBackThatOfAnEndedDocument() {
        Interpreter first = counting();
        Interpreter second = counting();

        feed(first, 3);
        feed(second, 2);
        first.discard();
        feed(second, 4);

        assertThat(counts).containsExactly("1", "2", "3", "1", "1", "2", "3", "3", "3");
        assertThat(errors).containsExactly("the account's views hold 4 events, so this one drops its oldest");
    }

    @Test
    void documentsShareTheirResults() {
        allowance.allowResults(3);

        feed(counting(), 2);
        feed(counting(), 2);

        assertThat(counts).containsExactly("1", "2", "1");
        assertThat(errors).singleElement().asString().contains("too many events at once");
    }

    private Interpreter counting() {
        PatternDocument document =
                DocumentReader.read(read(eml(simple("n", put(COUNT), length(3, false)))), EXTENSIONS, ZoneOffset.UTC);
        return new Interpreter(
                document.network(), null, 10, allowance, this, output -> counts.add(Values.text(output.value())));
    }

    private static void feed(Interpreter interpreter, int events) {
        for (int i = 0; i < events; i++) {
            interpreter.accept(
                    input -> true,
                    ObservationReader.read(read(measured(1, "1 m"))).get(0),
                    1000);
        }
    }

    private static Element read(String xml) {
        return XmlReader.read(new SourceFile("test", xml));
    }

    @Override
    public void error(SourcePosition position, String problem) {
        errors.add(problem);
    }

    @Override
    public void warning(SourcePosition position, String problem) {
        errors.add(problem);
    }
}
