package org.fovea.drools.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.drools.internal.Rules.publishing;
import static org.fovea.drools.internal.Rules.rule;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArithmeticTest {
    private static final List<String> OPERANDS = List.of("$v", "$w", "-$v", "-$w", "2.0", "7.0", "-3.0", "($v - 1.5)");

    /** An eval is Java, and so shows what the constraint should give. */
    @Test
    void aConstraintGroupsItsOperationsAsJavaDoes() {
        Random random = new Random(1);
        for (int run = 0; run < Integer.getInteger("fovea.seeds", 40); run++) {
            String test = chain(random) + (random.nextBoolean() ? " < " : " >= ") + chain(random);
            String pattern = "MeasurementEvent($v : value, $w : time";
            assertThat(log(pattern + ", " + test + ") @0"))
                    .as(test)
                    .isEqualTo(log(pattern + ") @0 eval(" + test + ")"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"2 < 7 + $v", "-$v - 1 == -3", "1 - 2 * $v * 2 - 1 == -8"})
    void anEvalInMvelGroupsThemSoToo(String test) {
        String body = publishing("MeasurementEvent($v : value) @0 eval(" + test + ")", "1");
        assertThat(new Run(rule("dialect \"mvel\" " + body)).feed("1=2").result())
                .isEqualTo("1=1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2 < 7 + value",
                "2 * (int) value == 4",
                "(int) value / 2 == 1",
                "value in (-1, 1 + 1)",
                "value > 1e-3 * 2",
                "node + \"-\" + 1 == \"n-1\"",
                "[-1, 2.0] contains value",
                "Math.abs(1 - value * 2) == 3",
                "value > -1 && < 2 + 1",
                "new java.math.BigDecimal(value).intValue() + 1 == 3",
                "$x : value - 1, $x == 1",
                "$x : value * 2 > 3, $x == 4"
            })
    void otherSyntaxKeepsItsMeaning(String constraint) {
        assertThat(new Run(rule(publishing("MeasurementEvent(" + constraint + ") @0", "1")))
                        .feed("1=2")
                        .result())
                .isEqualTo("1=1");
    }

    private static String chain(Random random) {
        StringBuilder chain = new StringBuilder(OPERANDS.get(random.nextInt(OPERANDS.size())));
        for (int left = random.nextInt(4); left > 0; left--) {
            chain.append(' ')
                    .append("+-*/".charAt(random.nextInt(4)))
                    .append(' ')
                    .append(OPERANDS.get(random.nextInt(OPERANDS.size())));
        }
        return chain.toString();
    }

    private static String log(String conditions) {
        return new Run(rule(publishing(conditions, "1")))
                .feed("300=-9.1 1100=0.7 2300=-1.3 3700=2.9 9100=11.3")
                .result();
    }
}
