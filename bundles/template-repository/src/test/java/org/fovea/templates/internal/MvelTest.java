package org.fovea.templates.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fovea.api.model.CollisionAction;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.source.TemplateException;
import org.fovea.api.template.Expression;
import org.fovea.api.template.ProcessingContext;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class MvelTest {
    static Stream<Arguments> expressions() {
        return Stream.of(
                arguments("", null),
                arguments("// nothing", null),
                arguments("7 / 2", 3.5),
                arguments("$$endTime / 4", 425000007.5),
                arguments("30 * 86400 * 1000", 2_592_000_000L),
                arguments("days = 30; days * 86400 * 1000", 2_592_000_000L),
                arguments("3824917115043840001L % 3L", 1L),
                arguments("3824917115043840001 % 3", 1L),
                arguments("2 / 5 * -4 - 2 / 5 + -4", -6.0),
                arguments("l = []; foreach (v : [1, 2.5]) { l.add(-v) } l", List.of(-1, -2.5)),
                arguments("1 + 2 + 'a' + 1 + null", "3a1null"),
                arguments("m = ['a' + 1 : [1 + 1, 2 * 2]]; m['a1'][2 - 1] = 3 * 3; m.a1", List.of(2, 9)),
                arguments("x = 3; (double) x / 2 + 2 ** 3 + (x > 1 + 1 ? x - 1 : x + 1)", 11.5),
                arguments("(long) (7 / 2)", 3L),
                arguments("[1].contains(1L)", false),
                arguments("'1' == 1 && 1L == 1.0", true),
                arguments("m = ['a' : 1]; m['a'] += 2; m.a *= 1 + 1; m['a']++; m.a", 7),
                arguments("a = new double[2]; a[1] += 1; a[1]", 1.0),
                arguments("x = 2147483647; x++; x", 2_147_483_648L),
                arguments(
                        "i = 0; l = []; while (i < 2) { double j = i * 2; String s = '' + j; l.add(s); i++ } l",
                        List.of("0.0", "2.0")),
                arguments("s = 0; for (Map.Entry<String, Integer> e : ['a' : 4].entrySet()) { s += e.value } s", 4),
                arguments("final int n = 7 / 2; final s = 'a'; final String t = s + n; t", "a3"),
                arguments(
                        "b = false; b |= 2 > 1; c = b; c &= false; d = b; d ^= true; [b, c, d]",
                        List.of(true, false, false)),
                arguments("m = ['k' : 5]; m['k'] |= 2; m.k &= 6; m.k", 6),
                arguments("[1] + 2", List.of(1, 2)),
                arguments("i = 1; i++ + 1 + i", 4),
                arguments("l = new ArrayList(); with (l) { add(1), add(2) }\nl", List.of(1, 2)),
                arguments("x = null; y = ?x.foo; y", null),
                arguments("x = ['a' : null]; x.?a.?b", null),
                arguments("def one() { 1 } def two(n) { n * 2 } one() + two(one() + 1)", 5),
                arguments("import static java.lang.Math.sqrt; 1 + sqrt(4)", 3.0),
                arguments("x = 7; x /= 2; x", 3.5),
                arguments("a = 12; b = 2; 1 + a / b / 4 * 2 - 6 / -b", 7.0),
                arguments("$$startTime - 30", 1_699_999_970L),
                arguments("$$startTime + 0.5", 1_700_000_000.5),
                arguments("1 + 2 * 3 - 4 / 2", 5.0),
                arguments("a = 10; b = 3; c = 2; a - b * c - 1 + a % b", 4),
                arguments("a = 10; b = 3; a - b - 1 > 5 && !(a < b) || false", true),
                arguments("x = 0; y = 1; x = 0.5; x + y", 1.5),
                arguments("x = 0; x += 0.25; x++; x", 1.25),
                arguments("x=5; x=-2; y=1; y=+3; z=!true; [x,y,z]", List.of(-2, 3, false)),
                arguments("a=5; [a*-1,a>-1,a==-5,(a<=-1?1:-1),a!=-1&&a>=+1]", List.of(-5, true, false, -1, true)),
                arguments("1e3 + .5", 1000.5),
                arguments("l = ['a', 'b', 'c']; foreach (x : [0, 'b']) { l.remove(x) } l", List.of("c")),
                arguments("l = ['a', 'b', 'c']; foreach (x : ['b', 0]) { l.remove(x) } l", List.of("c")),
                arguments("m = ['k' : [[4, 5]]]; 1 + m['k'].get(0).remove(2 - 1) * 2", 11),
                arguments("new StringBuilder('x').append(1).append(2.5).toString().replace('.', ',')", "x12,5"),
                arguments("s = 'abab'; [-s.indexOf('b', 1 + 1), (s + 'c').lastIndexOf('c')]", List.of(-3, 4)),
                arguments("a = $$focusArea; !a.remove('t:p9') && (boolean) a.remove('t:p1')", true),
                arguments("Arrays.asList(1, 2).indexOf(true ? 2 : 1)", 1),
                arguments("x = null; y = ?x.remove(0); y", null),
                arguments("x = 2; -x + 1", -1));
    }

    static Stream<Arguments> statements() {
        return Stream.of(
                arguments("a = 1\nb = 2\na +\n b", 3),
                arguments("a = 'abc'\n  .toUpperCase()\na", "ABC"),
                arguments("a = true\n && false\na", false),
                arguments("a = 1; // it's } odd\n/* \" */ a // last", 1),
                arguments("'http://a/*b*/' + \"; }\"", "http://a/*b*/; }"),
                arguments("s = ''; if (true) { s = \"}{\"; } s", "}{"),
                arguments("if (1 > 2) { 'a' } else if (2 > 3) { 'b' } else { 'c' }", "c"),
                arguments("if (1 > 2) x = 1;\nelse x = 2;\nx", 2),
                arguments("if (1 < 2)\n  x = 1\nelse\n  x = 2\nx", 1),
                arguments("if (true) { } else { }\n4", 4),
                arguments("true;", true),
                arguments("if (true) { return 1; } return 2;", 1),
                arguments("foreach (i : [1, 2, 3]) { if (i == 2) { return i } } 0", 2),
                arguments("n = 0; for (int i = 0; i < 4; i++) { n += i } n", 6),
                arguments("n = 0; for (i = 0; i < 4; i++) n += i\nn", 6),
                arguments("n = 0; while (n < 3) { n++ } do { n++ } while (n < 2); until (n > 5) { n++ } n", 6),
                arguments("s = ''; for (String n : $$focusArea) { s += n } s", "t:p1t:p2t:p3t:p10"),
                arguments("s = ''; foreach (n : new HashSet($$focusArea)) { s += n } s", "t:p1t:p2t:p3t:p10"),
                arguments("def f(n) { n < 2 ? 1 : n * f(n - 1) } f(5)", 120),
                arguments("def f(a, b) {\n t = a + b\n return t\n}\nf(1, 2) + f(0.5, 1)", 4.5),
                arguments("f = def (a) { a * 2 }; f(4)", 8),
                arguments("List<String> l = new ArrayList<>(); l.add('a'); l", List.of("a")),
                arguments("java.util.Iterator it = $$lockedArea.iterator(); it.next()", "t:p2"),
                arguments("m = ['a' : 1, 'b' : [1, 2]]; m['c'] = 3; m.b[1] + m['c']", 5),
                arguments("m = [:]; m.size()", 0),
                arguments("l = []; l.add(1); l", List.of(1)),
                arguments("(length() in ['a', 'bb'] if $ != 'a')", List.of(2)),
                arguments("$$focusArea contains 't:p1' and 'ab' ~= 'a.'", true),
                arguments("(int) 3.7", 3),
                arguments("a = new int[] {1, 2}; a.length", 2),
                arguments("isdef $$never", false),
                arguments("import java.math.BigDecimal; new BigDecimal('1.5').scale()", 1),
                arguments("import java.time.*; Duration.ofSeconds(120).toMinutes()", 2L),
                arguments("String.format('%s-%s', 1, 2) + String.valueOf(3)", "1-23"),
                arguments("m = 0; foreach (v : [1, 2.5, 2]) { m = Math.max(m, v) } m", 2.5),
                arguments("l = []; foreach (v : [-1, -2.5]) { l.add(Math.abs(v)) } l", List.of(1, 2.5)),
                arguments("Math.round(2.6) + Math.sqrt(4)", 5.0),
                arguments("l = [3, 1]; Collections.sort(l); l", List.of(1, 3)),
                arguments("$$timeFrame.endTime - $$timeFrame.getStartTime()", 30L),
                arguments("AddToExisting", CollisionAction.AddToExisting),
                arguments("CollisionAction.NoAction", CollisionAction.NoAction),
                arguments("Area.of('b', 'a').toString()", "[a, b]"),
                arguments("CONTEXT.queryScalar('$${{lockedArea}} t:rating ?VALUE')", 20L),
                arguments("x\u00A0=\u00A0\u201Ca\u201D; x", "a"));
    }

    @ParameterizedTest
    @MethodSource({"expressions", "statements"})
    void givesTheSameValueColdAndHot(String code, Object expected) {
        Expression expression = Templates.mvel(code);
        for (int run = 0; run < 60; run++) {
            assertThat(expression.evaluate(Templates.iteration(new HashMap<>())))
                    .isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "$$x = 3",
                "if (true) { $$x = 3 }",
                "foreach (i : [1, 2, 3]) { if (i > 0) { $$x = i } }",
                "$$x = 0; while ($$x < 3) { $$x++ }",
                "def f() { $$x = 3 } f()",
                "def f(n) { local = n; if (n > 0) { $$x = local } } f(3)",
                "$$x = 1; def f(n) { $$x += n } f(2)",
                "int $$x = 3",
                "if (true) { int $$x = 3 }",
                "CONTEXT.set('$$x', 1); $$x += 2"
            })
    void assignmentsReachTheContextAndLocalsDoNot(String code) {
        Map<String, Object> variables = new HashMap<>();
        Templates.mvel(code).evaluate(Templates.iteration(variables));
        assertThat(variables).isEqualTo(Map.of("$$x", 3));
    }

    static Stream<Arguments> failures() {
        return Stream.of(
                arguments("$$v.size()", List.of(), null, "18:1: a value is null where an object is needed"),
                arguments("$$v.empty", List.of(), null, "18:1: a value is null where an object is needed"),
                arguments("$$v[0]", List.of(1), null, "18:1: a value is null where an object is needed"),
                arguments("$$v.startTime", new TimeFrame(0, 1), 5, "18:1: Integer has no property or method startTime"),
                arguments(
                        "x = 1\nif (x > 0) {\n  y = $$v[1]\n}",
                        new ArrayList<>(List.of(1, 2)),
                        new ArrayList<>(),
                        "20:3: IndexOutOfBoundsException: Index 1 out of bounds for length 0"),
                arguments("Integer.parseInt($$v)", "1", "x", "18:1: NumberFormatException: For input string: \"x\""),
                arguments("1 + $$v", 1, null, "18:1: cannot work out 1 + null"),
                arguments("$$v * 2", 1, "x", "18:1: cannot work out \"x\" * 2"),
                arguments("$$v * 2", 1, Long.MAX_VALUE, "18:1: ArithmeticException: long overflow"),
                arguments("5 % $$v", 2, 0, "18:1: ArithmeticException: / by zero"),
                arguments(
                        "if (false) { }\nelse if ($$v.isEmpty()) { }",
                        "",
                        null,
                        "19:6: a value is null where an object is needed"),
                arguments("if ($$v) { }", true, "yes", "18:1: a value is of the wrong type for what is done with it"),
                arguments("foreach (i : $$v) { }", List.of(), null, "18:1: cannot loop over null"),
                arguments("if ($$v) { $$w = 1 }\n$$w", true, false, "19:1: $$w has not been set"),
                arguments("if ($$v) { w = 1 }\nw", true, false, "19:1: w has not been set"),
                arguments("Math.abs($$v)", 1, new Object(), "18:1: Math.abs cannot take java.lang.Object"),
                arguments(
                        "def f(n) { n == 0 ? 0 : f(n - 1) }\nf($$v)",
                        3,
                        -1,
                        "18:12: calls nest more than 100 deep; does a function call itself without end?"),
                arguments(
                        "a = new ArrayList(); a.add([($$v ? 1 : a)]); a.hashCode()",
                        true,
                        false,
                        "18:1: calls nest too deeply in this block"));
    }

    @ParameterizedTest
    @MethodSource("failures")
    void failsInTheSameWordsColdAndHot(String code, Object good, Object bad, String message) {
        String text = code + "\n;if (false) { $$v = 0 }";
        Expression hot = Templates.mvel(text);
        hot.evaluate(holding(good));
        for (Expression expression : List.of(Templates.mvel(text), hot, hot)) {
            assertThatThrownBy(() -> expression.evaluate(holding(bad)))
                    .isInstanceOf(TemplateException.class)
                    .hasMessage("t.sptl:" + message);
        }
    }

    @Test
    @Tag("slow")
    void anEndlessLoopFails() {
        Expression endless = Templates.mvel("while (true) { }");
        assertThatThrownBy(() -> endless.evaluate(holding(0)))
                .hasMessage("t.sptl:18:1: this block has run 10000000 statements without finishing");
    }

    @Test
    void threadsThatStartTogetherAgreeWithOneThread() throws Exception {
        Expression fresh = Templates.mvel("if (false) { $$v = 0 }\n[1, 3, 5].contains($$v) && $$focusArea.size() == 4");
        CyclicBarrier barrier = new CyclicBarrier(16);
        Callable<Long> count = () -> {
            barrier.await();
            return IntStream.range(0, 1000)
                    .filter(i -> fresh.holds(holding(i % 10)))
                    .count();
        };
        ExecutorService threads = Executors.newFixedThreadPool(16);
        try {
            for (Future<Long> answer : threads.invokeAll(Collections.nCopies(16, count))) {
                assertThat(answer.get()).isEqualTo(300);
            }
        } finally {
            threads.shutdown();
        }
    }

    private static ProcessingContext holding(Object value) {
        return Templates.iteration(new HashMap<>(Collections.singletonMap("$$v", value)));
    }
}
