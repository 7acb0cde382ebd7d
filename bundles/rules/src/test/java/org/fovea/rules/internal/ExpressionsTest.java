package org.fovea.rules.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import org.fovea.api.source.InputException;
import org.fovea.rules.internal.expression.Environment;
import org.fovea.rules.internal.expression.Expression;
import org.fovea.rules.internal.expression.Scope;
import org.fovea.rules.internal.expression.Vocabulary;
import org.fovea.rules.internal.type.Basic;
import org.fovea.rules.internal.type.Failure;
import org.fovea.rules.internal.type.Values;
import org.fovea.yaml.Yaml;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpressionsTest {
    private static final Scope SCOPE =
            Scope.of(new Vocabulary(Map.of(), Map.of(), null, false), Map.of("n", Basic.INTEGER, "none", Basic.FLOAT));

    private static Expression compile(String source) {
        return Expression.code(Yaml.of(source, "test"), SCOPE, Basic.ANY);
    }

    private static @Nullable Object evaluate(String source) {
        return compile(source).evaluate(Environment.of(0, null, Map.of("n", 7L)));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
                    1 + 2 * 3 - 7 % 4 => 4
                    n / 2 => 3.5
                    -n - -1 => -6
                    2 = 2.0 AND 1 <> 2 => true
                    true XOR true or NOT false => true
                    not n > 9 and n > 1 => true
                    "a" + 1 + 2 => a12
                    1h30m / 30m => 3
                    TimeSpan(1, 0, 30) => 1h30s
                    toTime("2024-02-29T16:08:00Z") - Now() > 19000d => true
                    weekday(now() - 1h, "Europe/Vienna") => thursday
                    ToMillis(2s * 1.5) => 3000
                    [1, 2, 3] CONTAINS [3, 1] => true
                    [1, 2] CONTAINSANY [5, 2.0] => true
                    "b" in ["a"] => false
                    [4, 5, 6][&0] + [4, 5, 6][0] => 10
                    [4, 5, 6][1..9] => 5, 6
                    Avg([1, 2]) + sum([1, 2]) + min(3, 4) + max([3, 4]) + count([none]) => 12.5
                    none ?? 3 => 3
                    none == null ? "empty" : "full" => empty
                    substring("abcdef", 1, 3) + upper("x") => bcX
                    matches("db12", "db\\d+") and not matches("xdb12", "db\\d+") => true
                    extract("took 3.5 s", "([\\d.]+) s") => 3.5
                    round(2.345, 2) + round(2.5) => 5.35
                    """)
    void evaluates(String source, String expected) {
        assertThat(Values.text(evaluate(source))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
                    now() + now() => there is no time + time
                    "a" < "b" => have an order
                    n == "7" => cannot mix integer and string
                    5m > 3 => cannot mix duration and integer
                    n and true => cannot join
                    m + 1 => nothing called m
                    1 + => ends too early
                    "open => never closed
                    new java.io.File("x") => cannot go on with java
                    "a".length() => no methods
                    matches("a", "(") => no regular expression
                    99999999999999999999 => a whole number
                    """)
    void refuses(String source, String message) {
        assertThatThrownBy(() -> compile(source))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource({"1 / (n - 7), division by zero", "none > 1, cannot compare null", "9000000000000000000 * n, overflow"})
    void failsOnData(String source, String message) {
        assertThatThrownBy(() -> evaluate(source)).isInstanceOf(Failure.class).hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
                    A.x => 4
                    A(x > 1).x => 2, 3, 4
                    A(x > 1)[0].x => 2
                    A[0](x > 1).x => ''
                    A[&1..&0].x => 3, 4
                    A[1..2].x => 2, 3
                    A(x < event.x)[&0].x => 3
                    avg(A(x % 2 == 0).x) => 3
                    first(A).x + last("A").x => 5
                    """)
    void readsTheSituation(String source, String expected) {
        Run run = Run.of("""
                events: {A: {attributes: {x: integer}}}
                correlations: {all: {same: {A: 1}}}
                infrastructure: {r: {per: all, on: A, if: x == 4, emit: LogEntry, with: {text: '{%s}'}}}
                """.formatted(source));

        assertThat(run.send("A x: 1", "A x: 2", "A x: 3", "A x: 4").said()).containsExactly("3 " + expected);
    }

    @Test
    void refusesWhatIsTooLarge() {
        for (String source : List.of("(".repeat(5000) + "1", "-".repeat(5000) + "1", "1" + "+1".repeat(5000))) {
            assertThatThrownBy(() -> compile(source)).hasMessageContaining("400 operators");
        }
        String growing = "replace(".repeat(10) + "'aaaaaaaaaa'" + ", 'a', 'aaaaaaaaaa')".repeat(10);
        assertThatThrownBy(() -> evaluate(growing)).hasMessageContaining("1,000,000 characters");
    }

    /** Has the binding strength of its outermost operator. */
    private record Sum(String text, long value, int strength) {
        String within(int outer) {
            return strength < outer ? "(" + text + ")" : text;
        }
    }

    private static Sum sum(Random random, int depth) {
        if (depth == 0) {
            int number = random.nextInt(10);
            return new Sum(number == 7 ? "n" : String.valueOf(number), number, 3);
        }
        Sum left = sum(random, random.nextInt(depth));
        Sum right = sum(random, random.nextInt(depth));
        return switch (random.nextInt(5)) {
            case 0 -> new Sum(left.within(1) + " + " + right.within(2), left.value + right.value, 1);
            case 1 -> new Sum(left.within(1) + " - " + right.within(2), left.value - right.value, 1);
            case 2 -> new Sum(left.within(2) + " * " + right.within(3), left.value * right.value, 2);
            case 3 -> new Sum("-" + left.within(3), -left.value, 3);
            default ->
                new Sum(
                        left.within(1) + " < " + right.within(1) + " ? 1 : " + right.text,
                        left.value < right.value ? 1 : right.value,
                        0);
        };
    }

    @Test
    void randomSumsAgreeWithJava() {
        Random random = new Random(1);
        for (int i = 0; i < 1000; i++) {
            Sum sum = sum(random, 5);
            assertThat(evaluate(sum.text)).as(sum.text).isEqualTo(sum.value);
        }
    }

    private static String anything(Random random, int depth) {
        List<String> leaves =
                List.of("n", "none", "null", "0", "2.5", "'a'", "true", "5m", "now()", "[]", "[1, 2]", "['a', 1]");
        List<String> forms =
                List.of(("@ + @;@ - @;@ * @;@ / @;@ % @;@ < @;@ == @;@ and @;not @;-@;@ ?? @;@ in @;@ containsAny @;"
                                + "@[@];@[@..&@];@.a;[@, @];if(@, @, @);sum(@);avg(@);min(@, @);count(@);first(@);distinct(@);abs(@);"
                                + "round(@, @);toInteger(@);toTime(@);hour(@, @);join(@, @);substring(@, @);matches(@, @);@ @;(@")
                        .split(";"));
        if (depth == 0) {
            return leaves.get(random.nextInt(leaves.size()));
        }
        String text = forms.get(random.nextInt(forms.size()));
        while (text.contains("@")) {
            text = text.replaceFirst("@", "(" + anything(random, random.nextInt(depth)) + ")");
        }
        return text;
    }

    @Test
    void anyExpressionIsRefusedOrFailsInWordsOrGivesItsType() {
        Random random = new Random(2);
        Map<Basic, Class<?>> classes = Map.of(
                Basic.INTEGER,
                Long.class,
                Basic.FLOAT,
                Double.class,
                Basic.STRING,
                String.class,
                Basic.BOOLEAN,
                Boolean.class);
        int evaluated = 0;
        for (int i = 0; i < 5000; i++) {
            String source = anything(random, 3);
            try {
                Object value = evaluate(source);
                Class<?> wanted = compile(source).type() instanceof Basic basic ? classes.get(basic) : null;
                assertThat(value == null
                                || Objects.requireNonNullElse(wanted, Object.class)
                                        .isInstance(value))
                        .as(source)
                        .isTrue();
                evaluated++;
            } catch (InputException | Failure refused) {
                assertThat(refused.getMessage()).as(source).doesNotContain("java.", "Exception");
            }
        }
        assertThat(evaluated).isGreaterThan(200);
    }
}
