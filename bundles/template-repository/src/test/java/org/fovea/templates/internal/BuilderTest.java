package org.fovea.templates.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.fovea.api.engine.RuleEngine;
import org.fovea.api.model.Area;
import org.fovea.api.source.SourceFile;
import org.fovea.api.source.TemplateException;
import org.fovea.api.template.ProcessingContext;
import org.fovea.api.template.RuleInstance;
import org.fovea.api.template.RuleTemplate;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.template.TemplateOptions;
import org.fovea.api.template.Variables;
import org.fovea.kernel.internal.KernelEngine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class BuilderTest {
    private static final String FROM = " from entry-point \"$${{lockedArea?Load}}\" ";
    private static final String SHOW = rule("when then CONTEXT.set(\"$$seen\", $${{x}}); end");

    static Stream<Arguments> builders() {
        return Stream.of(
                arguments("foreach $$focusArea as $$x { SHOW }", null, "[t:p1, t:p2, t:p3, t:p10]"),
                arguments("foreach $$v as $$x { SHOW }", List.of("b", "a", "b"), "[b, a, b]"),
                arguments("foreach $$v as $$x { SHOW }", Set.of(10, 9, 2.5), "[2.5, 9, 10]"),
                arguments("foreach $$v as $$x { SHOW }", "one", "[one]"),
                arguments("foreach $$v as $$x { SHOW }", null, "[]"),
                arguments(
                        "foreach $$focusArea as $$x group by \"t:in\" { SHOW }", null, "[[t:p1, t:p10], [t:p2, t:p3]]"),
                arguments("$$x = $$lockedArea + $$v; SHOW", List.of("t:p10", "t:p1"), "[[t:p1, t:p2, t:p10]]"),
                arguments("$$x = $$focusArea - $$v; SHOW", "t:p2", "[[t:p1, t:p3, t:p10]]"),
                arguments("$$x = $$focusArea && $$v; SHOW", Set.of("t:p3", "t:p9"), "[[t:p3]]"),
                arguments("$$x from sparql \"$${{focusArea}} t:in ?VALUE\"; SHOW", null, "[[t:north, t:south]]"),
                arguments("foreach $$lockedArea as $$x { foreach $$v as $$x { SHOW } SHOW }", "inner", "[inner, t:p2]"),
                arguments(
                        "foreach $$v as $$x { if [MVEL] $$x == 1 [/MVEL] { } else if [MVEL] $$x == 2 [/MVEL] { SHOW } else { SHOW SHOW } }",
                        List.of(1, 2, 3),
                        "[2, 3, 3]"));
    }

    @ParameterizedTest
    @MethodSource("builders")
    void makesRulesInOrderAndLeavesTheContextAlone(String builder, Object value, String expected) {
        ScenarioTemplate template = deploy(builder.replace("SHOW", SHOW));
        assertThat(build(template, value).stream()
                        .map(rule -> rule.binding().arguments().get(0))
                        .toList())
                .hasToString(expected);
        assertThat(template.rules()).allMatch(rule -> rule.compilations() == 1);
    }

    static Stream<Arguments> placeholders() {
        return Stream.of(
                arguments("when MeasurementEvent(value > $${{limit}})" + FROM + "then", 0, List.of(5)),
                arguments("when MeasurementEvent(value > $${{v}} * 2)" + FROM + "then", 3, List.of(3.0)),
                arguments("when MeasurementEvent(value > $${{v}})" + FROM + "then", Set.of(20L), List.of(20.0)),
                arguments("when MeasurementEvent(time >= $${{startTime}})" + FROM + "then", 0, List.of(1.7e9)),
                arguments("when MeasurementEvent(text == $${{v}})" + FROM + "then", "on", List.of("on")),
                arguments(
                        "when MeasurementEvent(node memberOf $${{v}})" + FROM + "then",
                        List.of("a"),
                        List.of(List.of("a"))),
                arguments("when eval($${{v}}) then", true, List.of(true)),
                arguments("when eval($${{v}}.startsWith(\"a\")) then", "ab", List.of("ab")),
                arguments("when then int[] a = new int[$${{v}}];", 2L, List.of(2)),
                arguments("when then CONTEXT.noEarlyFiring(\"$${{v}}s\");", 150L, List.of("150")),
                arguments("when then CONTEXT.set(\"$$a\", \"<$${{v}}>\".length());", "\"); x(\"", List.of("\"); x(\"")),
                arguments("when then CONTEXT.querySet(\"$${{v}} t:in ?VALUE\");", "t:p1", List.of("t:p1")),
                arguments("rule \"for $${{v}}\" when /* $${{none}} */ then // $${{none}}\n", 0, List.of()));
    }

    @ParameterizedTest
    @MethodSource("placeholders")
    void valuesBecomeArgumentsWithoutCompiling(String drl, Object value, List<Object> expected) {
        RuleInstance instance = build(deploy(rule(drl)), value).get(0);
        assertThat(instance.binding().arguments()).isEqualTo(expected);
        assertThat(instance.template().compilations()).isEqualTo(1);
    }

    @Test
    void aValueOfAnotherTypeCompilesOneVariant() {
        ScenarioTemplate template = deploy(rule("when then CONTEXT.noEarlyFiring($${{v}});"));
        Stream.of(10, "10s", 2.5, "1m").forEach(value -> build(template, value));
        assertThat(template.rules().get(1).compilations()).isEqualTo(2);
    }

    @Test
    void aStructuralPlaceholderCompilesOncePerValue() {
        ScenarioTemplate template = deploy(rule("when MeasurementEvent() over window:time($${{v}})" + FROM + "then"));
        List<RuleInstance> instances = Stream.of(90, 1.5, "1m30s", 90.0)
                .map(value -> build(template, value).get(0))
                .toList();

        assertThat(template.rules().get(1).compilations()).isEqualTo(3);
        assertThat(instances.get(2).rule()).isSameAs(instances.get(0).rule());
        assertThat(template.rules().get(1).describe(instances.get(1)))
                .isEqualTo(
                        "when MeasurementEvent() over window:time(1s500ms) from entry-point \"t:p2?Load\" then\nend");
    }

    @Test
    void aStructuralParameterIsCompiledAtDeployment() {
        RuleInstance instance = build(
                        deploy(rule(
                                "timer(int: $${{limit}}m) when $a : MeasurementEvent() over window:length($${{limit}})"
                                        + FROM + "MeasurementEvent(this after[0s, $${{limit}}s1ms] $a)" + FROM
                                        + "then end")),
                        0)
                .get(0);

        assertThat(instance.template().compilations()).isEqualTo(1);
        assertThat(instance.template().describe(instance)).contains("int: 300s", "length(5)", "[0s, 5s1ms]");
        assertThat(instance.binding().inputs()).hasSize(1);
    }

    @Test
    void interimStreamsHaveAnOwnerOrOnlyAName() {
        List<RuleInstance> rules = build(deploy("""
                rule [DROOLS_TEMPLATE] when then publish(1); end [/DROOLS_TEMPLATE] publishes stream $$v.result;
                rule [DROOLS_TEMPLATE] when MeasurementEvent() from entry-point $${{v.result}} then publish(1); end
                [/DROOLS_TEMPLATE] publishes stream context manipulates context;
                """), List.of("t:p2", "t:p1"));

        assertThat(rules)
                .extracting(rule -> rule.binding().inputs() + " " + rule.output())
                .containsExactly("[] t:p1+t:p2.result", "[t:p1+t:p2.result] context");
    }

    static Stream<Arguments> failures() {
        String reads = "when MeasurementEvent() from entry-point \"$${{v?Heat}}\" then";
        return Stream.of(
                arguments(reads, "t:p2", "101: the knowledge declares no Heat stream for t:p2, only Load"),
                arguments(reads, Set.of("t:p1", "t:p2"), "101: $$v must hold one node here, but it is a set of 2"),
                arguments("when eval(1 > $${{v}}) then", null, "73: $$v is null, but the rule needs a value here"),
                arguments(
                        "when then \"$${{v}}\".length();",
                        List.of(),
                        "70: $$v must hold one value here, but it is an empty list"),
                arguments(
                        "when MeasurementEvent() over window:length($${{v}})" + FROM + "then",
                        "2) or (",
                        "102: $$v must be a whole number above zero here, but it is \"2) or (\""));
    }

    @ParameterizedTest
    @MethodSource("failures")
    void aValueThatCannotBeUsedFailsAtItsPlaceholder(String drl, Object value, String message) {
        ScenarioTemplate template = deploy(rule(drl));
        assertThatThrownBy(() -> build(template, value))
                .isInstanceOf(TemplateException.class)
                .hasMessage("t.sptl:16:" + message);
    }

    @Test
    void aSetInQuotesIsIndicatedAsASet() {
        ScenarioTemplate template = Templates.deploy(Templates.with("\"$${{n}}\"", "\"$${{indicationNodes}}\""));
        Area nodes = Area.of("t:p1", "t:p2");
        ProcessingContext context =
                new ProcessingContext(template.knowledge(), Map.of(Variables.INDICATION_NODES, nodes), new HashMap<>());
        assertThat(template.indication()
                        .builder()
                        .build(context)
                        .get(0)
                        .binding()
                        .arguments())
                .containsExactly(nodes);
    }

    @Test
    void theFirstEngineThatTakesARuleGetsIt() {
        Map<String, RuleEngine> engines = new LinkedHashMap<>();
        engines.put("kernel", new KernelEngine());
        engines.put(RuleEngine.DROOLS, Templates.DROOLS);
        SourceFile source = new SourceFile(
                "t.sptl",
                Templates.with(
                        "/*builder*/",
                        rule("when $a : MeasurementEvent()" + FROM + "not MeasurementEvent(this after[1s, 5s] $a)"
                                + FROM + "then")));
        Function<String, List<RuleTemplate>> rules = engine -> Templates.repository(engines)
                .deploy(source, Templates.KNOWLEDGE, new TemplateOptions(Map.of(), engine))
                .rules();

        assertThat(rules.apply("auto"))
                .extracting(rule -> rule.engine() + " " + (rule.declined() != null))
                .containsExactly("kernel false", "drools true");
        assertThat(rules.apply("drools")).extracting(RuleTemplate::engine).containsOnly("drools");
        assertThatThrownBy(() -> rules.apply("kernel")).hasMessageContaining("the kernel engine cannot run this rule");
        assertThatThrownBy(() -> rules.apply("steam")).hasMessageContaining("choose one of auto, kernel, drools");
    }

    private static String rule(String drl) {
        return "rule [DROOLS_TEMPLATE] " + drl + " [/DROOLS_TEMPLATE] publishes no stream manipulates context;";
    }

    private static ScenarioTemplate deploy(String builder) {
        return Templates.deploy(Templates.with("/*builder*/", builder, "/*post*/", "$$v = 0"));
    }

    private static List<RuleInstance> build(ScenarioTemplate template, Object value) {
        Map<String, Object> variables = Collections.unmodifiableMap(Collections.singletonMap("$$v", value));
        return template.processing().builder().build(Templates.iteration(template, variables));
    }
}
