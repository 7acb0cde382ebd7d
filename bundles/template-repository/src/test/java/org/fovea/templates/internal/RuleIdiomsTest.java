package org.fovea.templates.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.fovea.api.engine.Agenda;
import org.fovea.api.engine.RuleContext;
import org.fovea.api.engine.RuleEngine;
import org.fovea.api.engine.RuleGroup;
import org.fovea.api.model.MeasurementEvent;
import org.fovea.api.source.SourceFile;
import org.fovea.api.source.TemplateException;
import org.fovea.api.template.ProcessingContext;
import org.fovea.api.template.RuleInstance;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.template.TemplateOptions;
import org.fovea.kernel.internal.KernelEngine;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Rules as people write them who know Drools and expect a placeholder to act like the literal of its value. */
class RuleIdiomsTest {
    private static final long NOW = 1_700_000_002_000L;
    private static final Map<String, Object> VARIABLES = Map.of(
            "$$one",
            1,
            "$$big",
            900.5,
            "$$word",
            new String("on"),
            "$$yes",
            true,
            "$$list",
            List.of("a"),
            "$$map",
            Map.of("k", 2));

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            $e : EVENT then SAY($e.value); SAY($e.node + $e.text); SAY($e.fields.size()); => [900.5, t:p2on, 0]
            e : EVENT eval(e.value > 1) then SAY(e.timestamp - e.time * 1000); => [0.0]
            accumulate($e : EVENT; $a : average($e.value), $l : max($e.time)) then SAY($a); => [900.5]
            $l : List() from collect(EVENT) then for (Object o : $l) SAY(((MeasurementEvent) o).value); => [900.5]
            $e : EVENT then MeasurementEvent m = $e; SAY(m.value); => [900.5]
            $e : EVENT then long t = $e.getTime(), u = 1; long s = $e.time - 30; SAY(t - s); => [30]
            MeasurementEvent($t : time) FROM then long t = $t; SAY(t); SAY("at " + $t); => [1700000002, at 1700000002]
            $e : EVENT then SAY($e.time + " s"); SAY("" + $e.getTime() * 0); => [1700000002 s, 0.0]
            accumulate(EVENT; $n : count()) eval($n == $${{one}}) then SAY($n != $${{one}}); => [false]
            accumulate($e : EVENT; $m : max($e.value)) eval($${{big}} == $m && true) then SAY($m); => [900.5]
            $e : EVENT eval($e.getText() == "on") then SAY("$${{word}}" == "on" ? 1 : 0); => [1]
            $e : EVENT then if ($e.node != "$${{lockedArea}}") SAY(1); else SAY($${{word}} == $e.text); => [true]
            EVENT then SAY($${{one}} == $${{big}} - 899.5); SAY($${{one}} == 1); SAY($${{word}} == null); => [true, true, false]
            EVENT then String s = $${{word}}; int k = $${{one}} + 1; boolean b = $${{yes}}; SAY(s + k + b); => [on2true]
            EVENT then SAY($${{word}} + "!"); SAY($${{yes}} ? $${{word}} : "");~SAY($${{map}}.get("k"));~SAY($${{list}}.get(0)); => [on!, on, 2, a]
            EVENT then SAY(((String) CONTEXT.queryScalar("BIND(2.5 AS ?VALUE)")).length()); => [3]
            EVENT then Set<String> s = CONTEXT.querySet("$${{lockedArea}} t:in ?VALUE"); SAY(s); => [[t:north]]
            EVENT then for (String n : CONTEXT.querySet("t:p2 t:in ?VALUE")) SAY(n); => [t:north]
            EVENT then for (String n : $${{lockedArea}}) { SAY(n); } => [t:p2]
            EVENT eval($${{timeFrame}}.getEndTime().longValue() > 0) then SAY($${{timeFrame}}.getStartTime()); => [1700000000]
            EVENT then final int k = 2; boolean b = false; b |= k > 1; SAY(b); => [true]
            EVENT then int i = 0, j; do j = ++i; while (i < 2); do { i++; } while (i < 4); while (i++ < 5); SAY(i + j); => [8]
            EVENT then if ($${{yes}}) for (int i = 0; i < 2; i++) if (i > 0) SAY(i); else SAY("-"); else SAY("no"); => [-, 1]
            """)
    void meanWhatTheySayOnBothEngines(String rule, String said) {
        assertThat(run(rule, TemplateOptions.AUTO)).hasToString(said);
        assertThat(run(rule, RuleEngine.DROOLS)).hasToString(said);
    }

    private static Object run(String rule, String engine) {
        String drl = rule.replace("EVENT", "MeasurementEvent() FROM")
                .replace("FROM", "from entry-point \"$${{lockedArea?Load}}\"")
                .replace("SAY(", "CONTEXT.addToSet(\"$$said\", ")
                .replace('~', '\n');
        String text = Templates.withoutRule(Templates.with(
                "/*builder*/",
                "rule [DROOLS_TEMPLATE] when " + drl
                        + " end [/DROOLS_TEMPLATE] publishes no stream manipulates context;",
                "/*post*/",
                String.join(" = 0; ", VARIABLES.keySet()) + " = 0; $$said = 0"));
        Map<String, RuleEngine> engines = new LinkedHashMap<>();
        engines.put("kernel", new KernelEngine());
        engines.put(RuleEngine.DROOLS, Templates.DROOLS);
        ScenarioTemplate template = Templates.repository(engines)
                .deploy(new SourceFile("t.sptl", text), Templates.KNOWLEDGE, new TemplateOptions(Map.of(), engine));
        ProcessingContext context = Templates.iteration(template, new HashMap<>(VARIABLES));
        context.set("$$said", new ArrayList<>());
        RuleInstance instance = template.processing().builder().build(context).get(0);
        try (RuleGroup group = instance.rule().instantiate(List.of(instance.binding()), NOW, new Forwarder(context))) {
            group.insert(0, 0, new MeasurementEvent("t:p2", NOW, 900.5, new String("on")));
            group.fire(0, NOW);
        }
        return context.get("$$said");
    }

    /** Hands a rule's calls to the methods of the same name in the template's context. */
    private record Forwarder(ProcessingContext target) implements Agenda {
        @Override
        public RuleContext context() {
            return (RuleContext) Proxy.newProxyInstance(
                    getClass().getClassLoader(),
                    new Class<?>[] {RuleContext.class},
                    (proxy, method, arguments) -> ProcessingContext.class
                            .getMethod(method.getName(), method.getParameterTypes())
                            .invoke(target, arguments));
        }

        @Override
        public void firing(Supplier<Map<String, Object>> variables) {}

        @Override
        public void failed(TemplateException error) {
            throw error;
        }
    }
}
