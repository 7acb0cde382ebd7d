package org.fovea.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.common.FlowStyle;

class YamlTest {
    private static final String CHARACTERS = "ab 01:#-,[]{}&*!|>'\"%\n\n\\é";

    private static YamlNode read(String text) {
        return Yaml.read(new Document("a.yaml", text.getBytes(StandardCharsets.UTF_8)));
    }

    private static Diagnostic mistake(String text) {
        return catchThrowableOfType(InputException.class, () -> read(text))
                .diagnostics()
                .get(0);
    }

    @Test
    void aScalarStaysWhatWasTyped() {
        assertThat(read("[no, 1.10, 007, 16:08, 12, 1.5, true, '12']").data())
                .isEqualTo(List.of("no", "1.10", "007", "16:08", 12L, 1.5, true, "12"));
    }

    @Test
    void ownKeysWinOverMergedOnes() {
        assertThat(read("a: &a {x: 1, y: 2}\nb: {<<: *a, y: 3}").get("b").data())
                .isEqualTo(Map.of("x", 1L, "y", 3L));
    }

    @Test
    void encodingsAndLineEndsChangeNothing() {
        String text = "\uFEFFa: é\r\nb: |\r\n  x\r\n";
        for (byte[] bytes : List.of(text.getBytes(StandardCharsets.UTF_8), text.getBytes(StandardCharsets.UTF_16LE))) {
            assertThat(Yaml.read(new Document("a.yaml", bytes)).data()).isEqualTo(Map.of("a", "é", "b", "x\n"));
        }
    }

    @Test
    void aCharacterOfAFoldedScalarHasItsPlace() {
        YamlNode folded = read("a: >\n  one\n  two three\n").get("a");

        assertThat(folded.positionAt(folded.text().indexOf("three"))).hasToString("a.yaml:3:7");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
                    a: 1;a: 2                  | 2:1 | given twice
                    a:;\tb: 1                  | 2:1 | not tabs
                    a: "open;b: 1              | 1:4 | never closed
                    a: b: c                    | 1:5 | would start a mapping
                    a: !!java.io.File x        | 1:4 | as a tag
                    a:\u00A01;b: 2                | 1:3 | no-break space
                    a: *gone                   | 1:4 | &gone
                    a: 1;---;b: 2              | 3:1 | second document
                    """)
    void aMistakeHasItsPlaceAndCause(String text, String place, String words) {
        Diagnostic mistake = mistake(text.replace(';', '\n'));

        assertThat(mistake.position()).hasToString("a.yaml:" + place);
        assertThat(mistake.message()).contains(words);
    }

    @ParameterizedTest
    @ValueSource(strings = {"{if: max(a, b) > 1}", "{limit: 5,5}", "{text: hello, world , to: me}"})
    void aValueThatACommaCutIsRefused(String text) {
        assertThat(mistake(text).suggestion()).contains("a comma ends a value");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"{a, b}", "{a: \uD83D\uDE00, b: }", "{a: 1, b : }", "{a: 1, b: ~}", "a: 1\nb:", "a: 1\nb: # c\n"
            })
    void aKeyMayHaveNoValue(String text) {
        assertThat(read(text).entries()).containsOnlyKeys("a", "b");
    }

    @Test
    void theLimitsHold() {
        StringBuilder aliases = new StringBuilder("a0: &a0 [x, x]\n");
        for (int i = 1; i < 40; i++) {
            aliases.append("a%d: &a%d [*a%d, *a%d]\n".formatted(i, i, i - 1, i - 1));
        }

        assertThat(mistake(aliases.toString()).code()).isEqualTo("too-large");
        assertThat(mistake("[".repeat(10_000)).code()).isEqualTo("too-deep");
        assertThat(mistake("#".repeat(Yaml.MOST_BYTES + 1)).code()).isEqualTo("too-large");
    }

    private static String noise(Random random, int longest) {
        StringBuilder text = new StringBuilder();
        random.ints(random.nextInt(longest), 0, CHARACTERS.length()).forEach(i -> text.append(CHARACTERS.charAt(i)));
        return text.toString();
    }

    private static Object data(Random random, int depth) {
        if (depth == 0) {
            return random.nextBoolean() ? noise(random, 12) : Long.valueOf(random.nextInt());
        }
        Map<String, Object> entries = new LinkedHashMap<>();
        for (int i = random.nextInt(4); i > 0; i--) {
            entries.put(noise(random, 5), data(random, random.nextInt(depth)));
        }
        return random.nextBoolean() ? entries : new ArrayList<>(entries.values());
    }

    @Test
    void readsWhatTheLibraryWrites() {
        Random random = new Random(1);
        for (int i = 0; i < 500; i++) {
            Object data = List.of(data(random, 4));
            FlowStyle style = i % 2 == 0 ? FlowStyle.BLOCK : FlowStyle.FLOW;
            String text =
                    new Dump(DumpSettings.builder().setDefaultFlowStyle(style).build()).dumpToString(data);

            assertThat(read(text).data()).as(text).isEqualTo(data);
        }
    }

    @Test
    void noiseIsReadOrRefusedAtALine() {
        Random random = new Random(2);
        for (int i = 0; i < 5000; i++) {
            String text = noise(random, 20);
            try {
                assertThat(read(text).position().line()).as(text).isPositive();
            } catch (InputException refused) {
                assertThat(refused.diagnostics().get(0).position().line())
                        .as(text)
                        .isPositive();
            }
        }
    }
}
