package org.fovea.templates.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourceFile;
import org.fovea.api.source.TemplateException;
import org.fovea.api.template.TemplateOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The time-outs only turn a hang into a failure. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class FuzzTest {
    private static final int SCALE = Integer.getInteger("fovea.fuzz", 1);
    private static final int SEED = Integer.getInteger("fovea.seed", 0);
    private static final Pattern PIECE = Pattern.compile("\\[/?\\w+]|[\\w$]+|\\s+|.");
    private static final List<String> MVEL = List.of(
            "a",
            "b",
            "$$x",
            "1",
            "2.5",
            "'s'",
            "null",
            "true",
            "(",
            ")",
            "(a)",
            "[",
            "]",
            "[1]",
            "{",
            "}",
            "{ a }",
            ";",
            "\n",
            ",",
            ".",
            ":",
            "?",
            "=",
            "==",
            "+",
            "-",
            "*",
            "/",
            "++",
            "!",
            "<",
            ">",
            "&&",
            "if (a)",
            "else",
            "foreach (i : b)",
            "for",
            "do",
            "def",
            "def f(a)",
            "f(1)",
            "return",
            "new",
            "with",
            "isdef",
            "var",
            "in",
            "import",
            "Math",
            "Math.abs(",
            "ArrayList",
            "int",
            "size()",
            "assert",
            "contains",
            ".?");

    @Test
    void aDamagedTemplateDeploysOrIsRefusedWithPlaces() throws IOException {
        String original = Files.readString(
                Path.of(System.getProperty("fovea.root"), "docs/examples/reference/pressure-loss.sptl"));
        List<String> pieces =
                PIECE.matcher(original).results().map(MatchResult::group).toList();
        // Without an engine each rule is refused at once, and all that is ours still runs.
        SptlTemplateRepository repository = Templates.repository(Map.of());
        Random random = new Random(SEED + 6);
        for (int round = 0; round < 600 * SCALE; round++) {
            List<String> damaged = new ArrayList<>(pieces);
            for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
                int at = random.nextInt(damaged.size());
                switch (random.nextInt(4)) {
                    case 0 ->
                        damaged.subList(at, Math.min(damaged.size(), at + 1 + random.nextInt(8)))
                                .clear();
                    case 1 -> damaged.add(at, pieces.get(random.nextInt(pieces.size())));
                    case 2 -> damaged.set(at, String.valueOf((char) (1 + random.nextInt(300))));
                    default -> Collections.swap(damaged, at, random.nextInt(damaged.size()));
                }
            }
            String text = String.join("", damaged);
            try {
                assertThat(repository
                                .deploy(new SourceFile("t.sptl", text), Templates.KNOWLEDGE, TemplateOptions.DEFAULTS)
                                .rules())
                        .as(text)
                        .isEmpty();
            } catch (InputException e) {
                assertThat(e.diagnostics())
                        .as(text)
                        .doesNotHaveDuplicates()
                        .allMatch(diagnostic -> diagnostic.position().line() > 0);
            } catch (RuntimeException e) {
                throw new AssertionError(text, e);
            }
        }
    }

    @Test
    void aDamagedStatementNeverGetsPastTheChecker() {
        List<String> pieces = PIECE.matcher(Templates.withoutRule(Templates.VALID))
                .results()
                .map(MatchResult::group)
                .toList();
        Random random = new Random(SEED + 2);
        for (int round = 0; round < 700 * SCALE; round++) {
            List<String> damaged = new ArrayList<>(pieces);
            damaged.set(random.nextInt(pieces.size()), pieces.get(random.nextInt(pieces.size())));
            String text = String.join("", damaged);
            assertThatCode(() -> Templates.errors(text)).as(text).doesNotThrowAnyException();
        }
    }

    @Test
    void randomMvelRunsOrFailsInOneLine() {
        Random random = new Random(SEED + 3);
        for (int round = 0; round < 1000 * SCALE; round++) {
            String code = "a = true; b = [1]; $$x = 2; "
                    + random.ints(1 + random.nextInt(6), 0, MVEL.size())
                            .mapToObj(MVEL::get)
                            .collect(Collectors.joining(random.nextInt(4) == 0 ? "" : " "));
            try {
                Templates.mvel(code).evaluate(Templates.iteration(new HashMap<>()));
            } catch (InputException e) {
                assertThat(e.diagnostics())
                        .as(code)
                        .noneMatch(diagnostic -> diagnostic.message().contains("\n"));
            } catch (TemplateException e) {
                assertThat(e.getMessage()).as(code).startsWith("t.sptl:").doesNotContain("\n");
            }
        }
    }

    @Test
    void arithmeticAgreesWithJavasDoubles() {
        Random random = new Random(SEED + 4);
        for (int round = 0; round < 250 * SCALE; round++) {
            StringBuilder code = new StringBuilder("a = 7; b = 3L; c = 0.5; ");
            double expected = sum(random, code, 2);
            if (Double.isFinite(expected)) {
                Number actual = (Number) Templates.mvel(code.toString()).evaluate(Templates.iteration(new HashMap<>()));
                assertThat(actual.doubleValue())
                        .as("%s", code)
                        .isCloseTo(expected, within(1e-6 * (1 + Math.abs(expected))));
            }
        }
    }

    @Test
    void conditionsAgreeWithJava() {
        Random random = new Random(SEED + 5);
        for (int round = 0; round < 250 * SCALE; round++) {
            StringBuilder code = new StringBuilder("a = 7; yes = true; ");
            boolean expected = disjunction(random, code, 2);
            boolean chooses = random.nextBoolean();
            Object actual = Templates.mvel(code + (chooses ? " ? 1 : yes ? 2 : 3" : ""))
                    .evaluate(Templates.iteration(new HashMap<>()));
            assertThat(actual).as("%s", code).isEqualTo(chooses ? (Object) (expected ? 1 : 2) : expected);
        }
    }

    private static boolean disjunction(Random random, StringBuilder code, int depth) {
        boolean any = false;
        boolean all = comparison(random, code, depth);
        for (int more = random.nextInt(5); more > 0; more--) {
            boolean and = random.nextBoolean();
            code.append(and ? " && " : " || ");
            boolean next = comparison(random, code, depth);
            any |= !and && all;
            all = and ? all && next : next;
        }
        return any || all;
    }

    private static boolean comparison(Random random, StringBuilder code, int depth) {
        if (depth > 0 && random.nextInt(5) == 0) {
            boolean negated = random.nextBoolean();
            code.append(negated ? "!(" : "(");
            boolean inner = disjunction(random, code, depth - 1);
            code.append(')');
            return inner != negated;
        }
        int pick = random.nextInt(10);
        code.append(
                List.of("true", "false", "yes", "!yes", "a > 2", "a == 2", "1 < 2", "1 >= 2", "a - 1 != 2", "2 == a")
                        .get(pick));
        return pick % 2 == 0;
    }

    private static double sum(Random random, StringBuilder code, int depth) {
        double sum = product(random, code, depth);
        for (int terms = random.nextInt(3); terms > 0; terms--) {
            boolean plus = random.nextBoolean();
            code.append(plus ? " + " : " - ");
            sum += (plus ? 1 : -1) * product(random, code, depth);
        }
        return sum;
    }

    private static double product(Random random, StringBuilder code, int depth) {
        double product = factor(random, code, depth);
        for (int factors = random.nextInt(3); factors > 0; factors--) {
            boolean times = random.nextBoolean();
            code.append(times ? " * " : " / ");
            double factor = factor(random, code, times ? depth : 0);
            product = times ? product * factor : product / factor;
        }
        return product;
    }

    private static double factor(Random random, StringBuilder code, int depth) {
        if (depth > 0 && random.nextInt(5) == 0) {
            code.append('(');
            double inner = sum(random, code, depth - 1);
            code.append(')');
            return inner;
        }
        int pick = random.nextInt(8);
        code.append(List.of("a", "b", "c", "2", "5", "1.5", "-4", "-a").get(pick));
        return new double[] {7, 3, 0.5, 2, 5, 1.5, -4, -7}[pick];
    }
}
