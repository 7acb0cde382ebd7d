package org.fovea.templates.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fovea.api.engine.RuleEngine;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourceFile;
import org.fovea.api.template.TemplateOptions;
import org.fovea.kernel.internal.KernelEngine;
import org.fovea.knowledge.internal.JenaKnowledgeBase;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A server lets a template wait if its errors say that nothing but a library or an engine is missing. */
class MissingLibraryTest {
    private static final String STREAM = " from entry-point \"$${{n?Load}}\" ";

    @ParameterizedTest
    @CsvSource({
        "cloud-motion, auto, dimming dimmedAt Sky Clusters",
        "cloud-tracking, auto, drop Clusters",
        "cloud-tracking, kernel, drop Clusters",
        "dos-tracing, auto, lastingStep Gauge Trail"
    })
    void aBundledTemplateNamesWhatItLacks(String name, String engine, String missing) {
        SourceFile source =
                Templates.REPOSITORY.read(Path.of(System.getProperty("fovea.root"), "templates", name + ".sptl"));

        assertLacks(errors(bothEngines(), source, engine), missing.split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            | MeasurementEvent(Acme.high(value)) @ | | Acme
            | MeasurementEvent(value > Acme.LIMIT) @ | | Acme
            | MeasurementEvent(org.acme.Acme.high(value)) @ | | org.acme.Acme
            | MeasurementEvent($v : value) @ eval(Acme.high($v, $${{limit}})) | | Acme
            | MeasurementEvent($v : value) @ eval(org.acme.Acme.high($v)) | | org.acme.Acme
            | MeasurementEvent($v : value) @ Acme($x : size) from Acme.of($v) eval($x > 1) | int y = $x; | Acme
            | Acme($x : size > 2) from accumulate(MeasurementEvent($v : value) over window:length(2) @, sum($v)) | | Acme
            | accumulate(MeasurementEvent($v : value) over window:length(2) @; $a : acme($v); $a > 1) | | acme
            | accumulate(MeasurementEvent($v : value) over window:length(2) @; $a : max(Acme.of($v))) | | Acme
            | accumulate(MeasurementEvent($v : value) over window:length(2) @; $a : sum(Acme.of($v))) | | Acme
            | MeasurementEvent() @ | Acme a = new Acme(); a.run(); int x = a.size; | Acme
            | MeasurementEvent() @ | org.acme.Acme.run(); | org.acme.Acme
            | MeasurementEvent() @ | Area.acme(); | acme
            dialect "mvel"; | MeasurementEvent() @ | a = new Acme(); a.run(); | Acme
            dialect "mvel"; | MeasurementEvent() @ | Acme.run(); | Acme
            import org.acme.Acme; | MeasurementEvent(Acme.high(value)) @ | | Acme
            import org.acme.*; | MeasurementEvent() @ | Acme.run(); | Acme
            import static org.acme.Acme.high; | MeasurementEvent() @ | high(1); | Acme
            import function org.acme.Acme.high; | MeasurementEvent(high(value)) @ | | Acme
            import accumulate org.acme.Acme acme; | accumulate(MeasurementEvent($v : value) over window:length(2) @; $a : acme($v)) | | Acme
            function boolean high(double v) { return Acme.high(v); } | MeasurementEvent(high(value)) @ | | Acme
            function Acme make() { return null; } | MeasurementEvent() @ | make(); | Acme
            declare Box content : Acme end | MeasurementEvent() @ | new Box(); | Acme
            """)
    void aRuleNamesWhatItLacks(String prefix, String conditions, String consequence, String missing) {
        String rule = "when " + conditions.replace("@", STREAM) + " then " + (consequence == null ? "" : consequence)
                + " publishIndication(\"$${{n}}\"); end";
        String header = prefix == null ? "" : "drools prefix [DROOLS_TEMPLATE] " + prefix + " [/DROOLS_TEMPLATE];";
        String text = Templates.with(Templates.RULE, rule, "name \"test\";", "name \"test\"; " + header);

        assertLacks(errors(bothEngines(), new SourceFile("t.sptl", text), TemplateOptions.AUTO), missing);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Acme a = new Acme(); $$x = a.size; | Acme
            $$x = org.acme.Acme.of(1).size; | org.acme.Acme
            import org.acme.Acme; $$x = Acme.of(1); | org.acme.Acme
            import org.acme.*; $$x = Acme.of(1); | Acme
            import static org.acme.Acme.of; $$x = of(1); | org.acme.Acme
            $$x = (Acme) $$lockedArea; | Acme
            $$x = $$lockedArea instanceof Acme; | Acme
            java.util.List<Acme> all = Acme.all(); $$x = all.size(); | Acme
            """)
    void aBlockNamesWhatItLacks(String code, String missing) {
        SourceFile source = new SourceFile("t.sptl", Templates.withoutRule(Templates.with("/*post*/", code)));

        assertLacks(errors(bothEngines(), source, TemplateOptions.AUTO), missing);
    }

    @Test
    void aRuleThatNoInstalledEngineTakesLacksAnEngine() {
        SourceFile source = new SourceFile("t.sptl", Templates.with("when ", "when not String() "));

        assertThat(errors(Map.of(), source, TemplateOptions.AUTO))
                .extracting(Diagnostic::code)
                .containsExactly("unknown-engine");
        assertThat(errors(Map.of("kernel", new KernelEngine()), source, TemplateOptions.AUTO))
                .extracting(Diagnostic::code)
                .containsExactly("unknown-engine");
    }

    @Test
    void aDocumentIsDecodedAsAFileIs() {
        Document saved = new Document("t.sptl", "name \"é\";\r\n".getBytes(StandardCharsets.UTF_16));

        assertThat(Templates.REPOSITORY.read(saved)).isEqualTo(new SourceFile("t.sptl", "name \"é\";\n"));
    }

    private static void assertLacks(List<Diagnostic> errors, String... names) {
        assertThat(errors).allMatch(error -> error.code().matches("unknown-(class|function)"));
        assertThat(errors.toString()).contains(names);
    }

    private static Map<String, RuleEngine> bothEngines() {
        Map<String, RuleEngine> engines = new LinkedHashMap<>();
        engines.put("kernel", new KernelEngine());
        engines.put(RuleEngine.DROOLS, Templates.DROOLS);
        return engines;
    }

    private static List<Diagnostic> errors(Map<String, RuleEngine> engines, SourceFile source, String engine) {
        SptlTemplateRepository repository = new SptlTemplateRepository(engines, List.of());
        TemplateOptions options = new TemplateOptions(Map.of(), engine);
        return catchThrowableOfType(
                        InputException.class,
                        () -> repository.deploy(source, new JenaKnowledgeBase().unknown(), options))
                .diagnostics()
                .stream()
                .filter(Diagnostic::isError)
                .toList();
    }
}
