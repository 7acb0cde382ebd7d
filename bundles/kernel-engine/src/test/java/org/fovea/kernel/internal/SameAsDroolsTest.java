package org.fovea.kernel.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.fovea.api.engine.CompiledRule;
import org.fovea.api.engine.RuleEngine;
import org.fovea.api.engine.RuleSource;
import org.fovea.api.engine.UnsupportedRuleException;
import org.fovea.api.engine.Workers;
import org.fovea.drools.internal.DroolsEngine;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Drools defines what a rule means. The kernel must take each rule here, and do just the same, stepped or scanned. */
class SameAsDroolsTest {
    private static final RuleEngine KERNEL = new KernelEngine();
    private static final RuleEngine DROOLS = new DroolsEngine();
    private static final Workers TWO = new Workers(2);

    @AfterAll
    static void stopWorkers() {
        TWO.close();
    }

    @ParameterizedTest
    @MethodSource
    void spellings(String line) throws UnsupportedRuleException {
        String body = line.startsWith("when") ? line : "when " + line + " then end";
        RuleSource source =
                Rules.source(body.replace("ME(", "MeasurementEvent(").replace("\\n", "\n"));

        assertThat(compare(source, new Random(1), 12)).as("whether it fired").isTrue();
    }

    static Stream<String> spellings() throws IOException {
        try (InputStream file = SameAsDroolsTest.class.getResourceAsStream("/spellings.txt")) {
            return new String(file.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("//"));
        }
    }

    @Test
    void importsOfThePrefixApply() throws UnsupportedRuleException {
        RuleSource source = Rules.source(
                "import java.math.BigInteger;\nimport java.time.*;\nimport function java.lang.Math.signum;",
                "when MeasurementEvent($v : value, $t : timestamp) @0 eval(signum($v) > 0)\n"
                        + "then CONTEXT.publish(BigInteger.TEN.mod(BigInteger.valueOf((long) $v)) + \" \" + Duration.ofMillis($t)); end",
                true);

        assertThat(compare(source, new Random(1), 5)).as("whether it fired").isTrue();
    }

    @Test
    void randomRules() throws UnsupportedRuleException {
        compareRandomRules(1, 80);
    }

    @Test
    void longCalculationsInConstraints() throws UnsupportedRuleException {
        Random random = new Random(3);
        for (int rule = 0; rule < Integer.getInteger("fovea.seeds", 20); rule++) {
            String test = calculation(random) + (random.nextBoolean() ? " < " : " >= ") + calculation(random);
            compare(Rules.source("when MeasurementEvent($v : value, " + test + ") @0 then end"), random, 2);
        }
    }

    /** As in {@code 1 - 2 * value + 3 / -$v}: each product has a field, as the kernel leaves two literals to Drools. */
    private static String calculation(Random random) {
        StringBuilder text = new StringBuilder(pick(random, "value", "-value", "1", "2.5", "-3"));
        for (int terms = 1 + random.nextInt(3); terms > 0; terms--) {
            text.append(pick(random, " + ", " - "))
                    .append(pick(random, "", "2 * ", "3 / ", "-value * ", "1.5 * ", "7 % "))
                    .append(pick(random, "value", "$v", "-$v"))
                    .append(pick(random, "", "", " * 2", " / 4", " % 3"));
        }
        return text.toString();
    }

    private static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    @Test
    @Tag("slow")
    void manyRandomRules() throws UnsupportedRuleException {
        compareRandomRules(2, Integer.getInteger("fovea.rules", 3000));
    }

    private static void compareRandomRules(long seed, int count) throws UnsupportedRuleException {
        Random random = new Random(seed);
        int fired = 0;
        for (int rule = 0; rule < count; rule++) {
            fired += compare(RandomRule.next(random), random, 5) ? 1 : 0;
        }
        assertThat(fired).as("rules that fired").isGreaterThan(count / 2);
    }

    /** Says whether the rule did anything at all. */
    private static boolean compare(RuleSource source, Random random, int trials) throws UnsupportedRuleException {
        String rule = source.body().text();
        CompiledRule kernel = KERNEL.compile(source);
        CompiledRule drools = DROOLS.compile(source);
        boolean fired = false;
        for (int i = 0; i < trials; i++) {
            Trial trial = i == 1 ? Trial.random(random, 2, 80).ticking(random, 14) : Trial.random(random, 2, 80);
            List<String> expected = trial.step(drools);
            assertThat(trial.step(kernel)).as("stepped: %s", rule).isEqualTo(expected);
            assertThat(trial.scan(kernel, random, 200, Workers.SINGLE))
                    .as("scanned: %s", rule)
                    .isEqualTo(expected);
            assertThat(trial.scan(kernel, random, 3, TWO))
                    .as("scanned: %s", rule)
                    .isEqualTo(expected);
            if (source.endless()) {
                assertThat(trial.scanAndResume(kernel, random, 30))
                        .as("resumed: %s", rule)
                        .isEqualTo(expected);
            }
            fired |= !expected.isEmpty();
        }
        return fired;
    }
}
