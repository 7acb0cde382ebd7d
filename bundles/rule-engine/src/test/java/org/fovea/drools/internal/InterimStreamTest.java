package org.fovea.drools.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.drools.internal.Rules.compile;
import static org.fovea.drools.internal.Rules.prefix;
import static org.fovea.drools.internal.Rules.publishing;
import static org.fovea.drools.internal.Rules.rule;

import java.util.Map;
import org.fovea.api.model.MeasurementEvent;
import org.fovea.api.source.Snippet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InterimStreamTest {
    @ParameterizedTest
    @ValueSource(strings = {"Number", "Double", "Long", "Integer", "Object", "java.lang.Number"})
    void aPublishedNumberIsReadAsAnyTypeThatHoldsIt(String type) {
        String count = "Number($n : intValue) from accumulate(" + type + "() over window:time(1s) @0, count())";
        assertThat(new Run(rule(publishing(count, "$n"))).feed("1=7 2=7").result())
                .isEqualTo("0=0 1=1 2=2 1001=1 1002=0");
    }

    @Test
    void oneObjectPublishedTwiceIsTwoEvents() {
        Run run = new Run(compile(prefix(""), publishing("$s : String() @0", "$s"), true));
        for (int time = 0; time < 20; time++) {
            run.feed(0, new MeasurementEvent("n", time / 2, Double.NaN, "alarm"));
        }
        assertThat(run.until(100)).hasSize(20);
    }

    @Test
    void aRecordIsReadAsAnEventAndAsAMap() {
        String both = "MeasurementEvent($a : fields[\"a\"]) @0 Map($b : this[\"b\"]) over window:length(1) @0";
        Run run = new Run(rule(publishing(both, "$a + \"/\" + $b")));
        assertThat(run.feed(0, new MeasurementEvent("n", 1, Double.NaN, Map.of("a", 1, "b", 2)))
                        .result())
                .isEqualTo("1=1/2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "@role(event)"})
    void rulesOfOneTemplateShareItsDeclaredTypes(String annotation) {
        Snippet prefix = prefix("""
                import java.math.BigDecimal
                declare enum Level LOW, HIGH; end
                declare Spike %s
                    height : double
                    level : Level
                end
                function Spike spikeOf(double height) {
                    return new Spike(new BigDecimal(height).negate().doubleValue(), Level.HIGH);
                }
                """.formatted(annotation));
        Run writer = new Run(compile(prefix, publishing("MeasurementEvent($v : value) @0", "spikeOf($v)"), true));
        writer.feed("1=4 2=6").result();
        String sum = "accumulate(Spike(level == Level.HIGH, $h : height) over window:time(1s) @0; $s : sum($h))";
        Run reader = new Run(compile(prefix, "dialect \"mvel\" " + publishing(sum, "$s"), true));
        writer.published().forEach(spike -> reader.feed(0, new MeasurementEvent("n", 5, Double.NaN, spike)));
        assertThat(reader.result()).isEqualTo("0=0.0 5=-10.0 1005=0.0");
    }

    @Test
    void aPrefixMaySetThePackageAndTheDialect() {
        Snippet prefix = prefix("package plant.rules\nimport java.util.*\ndialect \"mvel\"");
        Run run = new Run(
                compile(prefix, publishing("$e : MeasurementEvent() @0", "$e.value + new BitSet().size()"), true));
        assertThat(run.feed("1=2").result()).isEqualTo("1=66.0");
    }
}
