package org.fovea.templates.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.stream.Stream;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class MistakesTest {
    static Stream<Arguments> mistakes() throws IOException {
        String table = Files.readString(Path.of(
                System.getProperty("fovea.root"), "bundles/template-repository/src/test/resources/mistakes.txt"));
        return Arrays.stream(table.split("\n\n"))
                .skip(1)
                .map(block -> arguments(block.lines().findFirst().orElseThrow(), block));
    }

    static List<String> reported(String block) {
        String[] pairs = block.lines()
                .filter(line -> line.startsWith("-") || line.startsWith("+"))
                .map(line -> line.substring(Math.min(2, line.length())).replace("\\n", "\n"))
                .toArray(String[]::new);
        List<Diagnostic> found;
        try {
            found = Templates.deploy(Templates.with(pairs)).warnings();
        } catch (InputException e) {
            found = e.diagnostics();
        }
        return found.stream()
                .map(diagnostic -> (diagnostic.isError() ? "! " : "? ") + Templates.show(diagnostic))
                .toList();
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("mistakes")
    void areReportedExactly(String name, String block) {
        assertThat(reported(block))
                .isNotEmpty()
                .isEqualTo(block.lines()
                        .filter(line -> line.startsWith("!") || line.startsWith("?"))
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "postIteration [MVEL] CONTEXT.addToSet('$$x', 1); [/MVEL];",
                "postIteration [MVEL] def keep(c) { c.set('$$x', 1) } keep(CONTEXT) [/MVEL];",
                "postIteration [MVEL] CONTEXT.set('$$' + 'x', 1) [/MVEL];",
                "mergeFunction [MVEL] CONTEXT_B.put(\"$$x\", CONTEXT_A.get(\"$$lockedArea\")) [/MVEL]",
                "mergeFunction [MVEL] CONTEXT_B['$$x'] = $$limit [/MVEL];",
                "mergeFunction [MVEL] CONTEXT_B.putAll(CONTEXT_A) [/MVEL];"
            })
    void everyWayToSetAVariableCounts(String setter) {
        String text =
                Templates.with("postIteration", "preIteration", "/*last*/", "publish result $$x when true; " + setter);
        assertThat(Templates.errors(Templates.withoutRule(text))).isEmpty();
    }

    static Stream<Arguments> beyondLimits() {
        return Stream.of(
                arguments("/*last*/", " ".repeat(500_000), "a template may have at most 500000 characters"),
                arguments("/*last*/", ";".repeat(20_000), "a template may have at most 20000 tokens"),
                arguments("/*builder*/", "if true {".repeat(40), "blocks may nest at most 32 deep"),
                arguments("/*builder*/", "rule ".repeat(200), "a template may have at most 200 rules"),
                arguments("/*post*/", "(".repeat(5000) + "1" + ")".repeat(5000), "brackets may nest at most 32 deep"),
                arguments("/*post*/", "if (true) ".repeat(2000) + "1", "statements may nest at most 32 deep"),
                arguments("/*post*/", "1+".repeat(20_000) + "1", "a piece of code may have at most 20000 tokens"),
                arguments(
                        "value > 5",
                        "(".repeat(5000) + "value > 5" + ")".repeat(5000),
                        "brackets may nest at most 32 deep"));
    }

    @ParameterizedTest(name = "{2}")
    @MethodSource("beyondLimits")
    void aTemplateBeyondALimitIsRefused(String old, String replacement, String message) {
        assertThat(Templates.errors(Templates.with(old, replacement)))
                .singleElement()
                .asString()
                .endsWith(message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"(_ + 1)", "Math.abs(_)", "List.of(_).size()", "String.valueOf(_).length()", "(true ? _ : 0)"})
    void codeMayNestUpToTheLimit(String pattern) {
        String code = "1";
        for (int depth = 0; depth < 30; depth++) {
            code = pattern.replace("_", code);
        }
        assertThat(Templates.mvel(code).evaluate(Templates.iteration(new HashMap<>())))
                .isIn(1, 31);
    }

    @Test
    void noMoreThanAHundredAreListed() {
        assertThat(Templates.errors(Templates.with("/*last*/", "colour;\n".repeat(5000))))
                .hasSize(100);
    }
}
