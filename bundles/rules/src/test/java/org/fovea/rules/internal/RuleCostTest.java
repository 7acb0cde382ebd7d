package org.fovea.rules.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.fovea.api.events.Event;
import org.fovea.rules.internal.application.CheckedApplication;
import org.fovea.rules.internal.type.Saved;
import org.fovea.rules.model.Rule;
import org.fovea.rules.model.RunningApplication;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RuleCostTest {
    @ParameterizedTest
    @ValueSource(strings = {"description: stateless", "per: host"})
    void anEventStepsOnlyTheRulesThatItCanTrigger(String setting) {
        CheckedApplication application = Run.read("""
                events: {Job: {attributes: {host: string}}, Other: {}}
                correlations: {host: {same: {Job: host}}}
                patterns:
                  job: {text: "if {name}", inputs: {name: string}, on: Job, if: host == $name, %s}
                  other: {text: "if {name}", inputs: {name: string}, on: Other}
                """.formatted(setting), Run.PLAIN);
        List<Rule> rules = IntStream.range(0, 1000)
                .mapToObj(i -> Run.rule(
                        "r" + i,
                        "if: %s, with: {name: h%d}, then: {do: log, with: {message: x}}"
                                .formatted(i < 500 ? "job" : "other", i % 100)))
                .toList();
        Host host = new Host();
        RunningApplication engine = application.open(host, rules, null);
        host.now = 0;
        engine.start();

        engine.receive(application.inputs().get(0), Event.of("Job", null, 0, Map.of("host", "h7")));

        assertThat(host.lines).hasSize(5);
        assertThat(Saved.list(Saved.map(engine.save()).get("counters")).get(1))
                .as("steps")
                .isEqualTo(5L);
    }
}
