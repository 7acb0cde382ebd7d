package org.fovea.templates.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fovea.api.engine.RuleEngine;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.model.Area;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourceFile;
import org.fovea.api.template.Expression;
import org.fovea.api.template.ProcessingContext;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.template.TemplateOptions;
import org.fovea.api.template.Variables;
import org.fovea.drools.internal.DroolsEngine;
import org.fovea.knowledge.internal.JenaKnowledgeBase;
import org.fovea.windows.internal.StandardWindowFunctions;

/** A small valid template to vary, and the real parts to deploy it on. */
final class Templates {
    static final String RULE =
            "when MeasurementEvent(value > 5) from entry-point \"$${{n?Load}}\" then publishIndication(\"$${{n}}\"); end";

    /** One statement a line, so that tests can name positions. */
    static final String VALID = """
            name "test";
            parameter $$limit = 5;
            PossibleSituationIndication {
            $$indicationNodes from sparql "?VALUE a t:Pump";
            IndicationStreamProcessingBuilder {
            foreach $$indicationNodes as $$n {
            rule [DROOLS_TEMPLATE] RULE [/DROOLS_TEMPLATE] publishes indications;
            } } }
            FocusedProcessingInitialization {
            duplicationThreshold 60s;
            potentialLockedArea $$indicatedNodes;
            potentialFocusArea $$indicatedNodes;
            initialTimeFrame startsAt $$indicatedTime withDurationOf 30s;
            }
            FocusedSituationProcessing {
            IterationStreamProcessingBuilder { /*builder*/ }
            postIteration [MVEL]
            /*post*/
            [/MVEL];
            terminate if [MVEL] $$iterationCounter > 2 [/MVEL] with result FalseSituation;
            nextLockedArea $$lockedArea;
            nextFocusArea $$focusArea;
            nextIterationTimeFrame startsAt $$endTime withDurationOf 40s;
            /*last*/
            }
            """.replace("RULE", RULE);

    static final Knowledge KNOWLEDGE = knowledge();
    static final RuleEngine DROOLS = new DroolsEngine();
    static final SptlTemplateRepository REPOSITORY = repository(Map.of(RuleEngine.DROOLS, DROOLS));

    private Templates() {}

    static SptlTemplateRepository repository(Map<String, RuleEngine> engines) {
        return new SptlTemplateRepository(engines, List.of(new StandardWindowFunctions()));
    }

    /** The valid template with texts replaced, given in pairs. */
    static String with(String... pairs) {
        String text = VALID;
        for (int i = 0; i < pairs.length; i += 2) {
            assertThat(text).contains(pairs[i]);
            text = text.replace(pairs[i], pairs[i + 1]);
        }
        return text;
    }

    /** The valid template without its rule, which is much quicker to deploy. */
    static String withoutRule(String text) {
        return text.replace("rule [DROOLS_TEMPLATE] " + RULE + " [/DROOLS_TEMPLATE] publishes indications;", "");
    }

    static ScenarioTemplate deploy(String text) {
        return deploy(text, Map.of());
    }

    static ScenarioTemplate deploy(String text, Map<String, String> settings) {
        return REPOSITORY.deploy(
                new SourceFile("t.sptl", text), KNOWLEDGE, new TemplateOptions(settings, TemplateOptions.AUTO));
    }

    /** Each error as {@code LINE:COLUMN code: message (suggestion)}. */
    static List<String> errors(String text) {
        try {
            deploy(text);
            return List.of();
        } catch (InputException e) {
            return e.diagnostics().stream()
                    .filter(Diagnostic::isError)
                    .map(Templates::show)
                    .toList();
        }
    }

    static String show(Diagnostic diagnostic) {
        return diagnostic.position().line() + ":" + diagnostic.position().column() + " " + diagnostic.code() + ": "
                + diagnostic.message() + (diagnostic.suggestion() == null ? "" : " (" + diagnostic.suggestion() + ")");
    }

    /** The code becomes line 18 of the template. */
    static Expression mvel(String code) {
        return deploy(withoutRule(with("/*post*/", code))).processing().postIteration();
    }

    /** The context of a first iteration with four pumps in focus. */
    static ProcessingContext iteration(ScenarioTemplate template, Map<String, Object> variables) {
        Map<String, Object> reserved = new HashMap<>(template.parameters());
        reserved.putAll(reserved());
        return new ProcessingContext(template.knowledge(), reserved, variables);
    }

    static ProcessingContext iteration(Map<String, Object> variables) {
        return new ProcessingContext(KNOWLEDGE, reserved(), variables);
    }

    private static Map<String, Object> reserved() {
        return Map.of(
                Variables.FOCUS_AREA,
                Area.of("t:p1", "t:p2", "t:p3", "t:p10"),
                Variables.LOCKED_AREA,
                Area.of("t:p2"),
                Variables.TIME_FRAME,
                new TimeFrame(1_700_000_000_000L, 1_700_000_030_000L),
                Variables.START_TIME,
                1_700_000_000L,
                Variables.END_TIME,
                1_700_000_030L,
                Variables.ITERATION_COUNTER,
                1);
    }

    private static Knowledge knowledge() {
        return new JenaKnowledgeBase()
                .load(List.of(Path.of(
                        System.getProperty("fovea.root"), "bundles/template-repository/src/test/resources/pumps.ttl")));
    }
}
