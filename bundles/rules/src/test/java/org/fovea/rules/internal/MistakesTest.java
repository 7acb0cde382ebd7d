package org.fovea.rules.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.rules.internal.application.ApplicationReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MistakesTest {
    private static final String START = """
            events: {A: {attributes: {x: integer}}, B: {}}
            entities: {E: {kind: score, key: {k: integer}}}
            correlations: {c: {same: {A: x}}}
            """;

    private static List<Diagnostic> mistakes(String text) {
        return catchThrowableOfType(InputException.class, () -> Run.read(text, Run.PLAIN))
                .diagnostics();
    }

    /** The caret marks where the mistake is to be reported. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
                    unknown-key       | ^pattern: {}
                    unknown-event-type | infrastructure: {r: {on: ^C, emit: B}}
                    unknown-name      | infrastructure: {r: {on: A, if: x > 1 and ^y, emit: B}}
                    wrong-type        | infrastructure: {r: {on: A, if: 'x ^== "a"', emit: B}}
                    wrong-type        | infrastructure: {r: {on: A, if: ^x, emit: B}}
                    unknown-name      | infrastructure: {r: {on: A, emit: LogEntry, with: {text: "a {^y}"}}}
                    stateless-graph   | infrastructure: {r: {graph: {a: {on: A}, ^b: {after: a, on: A}}}}
                    stateless-graph   | infrastructure: {r: {graph: {a: {on: A}, ^b: {start: a, timer: 1m}}}}
                    missing-key       | infrastructure: {r: {graph: {a: {on: A}, ^b: {emit: B}}}}
                    missing-key       | infrastructure: {r: {graph: {^b: {test: E}}}}
                    missing-key       | infrastructure: {^r: {graph: {a: {on: A}}}}
                    cycle             | infrastructure: {r: {graph: {^a: {after: b, emit: B}, b: {after: a, emit: B}}}}
                    unknown-port      | infrastructure: {r: {graph: {a: {on: A}, b: {after: ^a.fired, emit: B}}}}
                    wrong-component   | infrastructure: {r: {graph: {a: {on: A}, b: {after: a, ^signal: {}}}}}
                    partial-key       | infrastructure: {r: {graph: {a: {on: A}, b: {after: a, test: E, ^set: {v: value}}}}}
                    wrong-component   | patterns: {p: {graph: {a: {on: A}, b: {after: a, ^emit: B}}}}
                    missing-key       | patterns: {^p: {graph: {a: {on: A}}}}
                    missing-key       | patterns: {p: {outputs: {y: float}, on: A, ^signal: {}}}
                    shared-entity     | patterns: {p: {graph: {a: {on: A}, b: {after: a, update: ^E.reset}}}}
                    cycle             | patterns: {p: {graph: {^a: {pattern: p}, b: {after: a, signal: {}}}}}
                    other-correlation | patterns: {p: {on: A}, q: {per: c, graph: {a: {pattern: ^p}}}}
                    missing-blank     | patterns: {p: {on: A, inputs: {n: float}, text: ^if so}}
                    invalid-value     | patterns: {p: {on: A, inputs: {n: {type: float, min: 1, default: ^0}}}}
                    invalid-value     | spaces: {s: {businessPatterns: {b: {pattern: situation-covering, fixed: {least: ^0}}}}}
                    unknown-pattern   | rules: {r: {if: ^situation-confirmd, then: log}}
                    illegal-expression | rules: {r: {if: situation-covering, with: {least: ^few}, then: {do: log, with: {message: x}}}}
                    yaml-syntax       | rules: {r: {if: situation-ended, then: {do: log, with: {message: over, ^at last}}}}
                    wrong-value       | infrastructure: {r: {on: A, emit: B, silence: ^-1h}}
                    wrong-value       | infrastructure: {r: {per: c, graph: {a: {on: A}, b: {start: a, timer: ^-1m}}}}
                    unknown-weekday   | rules: {r: {if: situation-ended, then: log, pause: [^caturday]}}
                    """)
    void aMistakeIsReportedAtItsPlace(String code, String line) {
        assertThat(mistakes(START + line.replace("^", "")))
                .extracting(mistake -> mistake.code() + " " + mistake.position())
                .containsExactly(code + " test.yaml:5:" + (line.indexOf('^') + 1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a duration is written | infrastructure: {r: {on: A, emit: B, silence: 5 min}}
            straight quotes       | infrastructure: {r: {on: A, if: toString(x) == “1”, emit: B}}
            p has no text         | patterns: {p: {on: A}}; rules: {r: {if: p, then: log}}
            """)
    void aCommonSlipIsNamed(String advice, String lines) {
        assertThat(mistakes(START + lines.replace("; ", "\n")))
                .singleElement()
                .extracting(Diagnostic::render)
                .asString()
                .contains(advice);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            uncorrelated  | infrastructure: {r: {per: c, on: B, emit: LogEntry}}
            uncorrelated  | infrastructure: {r: {per: c, on: A, if: count(B) > 0, emit: LogEntry}}
            constant-text | rules: {r: {if: situation-ended, then: {do: log, with: {message: "{count}"}}}}
            constant-text | spaces: {s: {prepared: {if: situation-ended, do: log, with: {message: "{count}"}}}}
            constant-text | spaces: {s: {templates: {t: {if: situation-ended, then: {do: log, with: {message: "{count}"}}}}}}
            """)
    void whatCannotBeMeantGetsAWarning(String code, String line) {
        assertThat(Run.read(START + line, Run.PLAIN).warnings())
                .extracting(Diagnostic::code)
                .containsExactly(code);
    }

    @Test
    void aChannelMustFitItsPorts() {
        String map = """
                infrastructure: {r: {on: A, emit: B}}
                maps: {m: {services: {one: r, two: {runs: r, in: A}}, flow: input -> one -> two}}
                """;

        assertThat(mistakes(START + map)).extracting(Diagnostic::code).containsExactly("illegal-channel");
    }

    @Test
    void aTypeOfAnotherLanguageGetsItsNameHere() {
        assertThat(mistakes("events: {A: {attributes: {x: int}}, B: {attributes: {x: Double}}}"))
                .extracting(Diagnostic::suggestion)
                .containsExactly("did you mean integer?", "did you mean float?");
    }

    @Test
    void aQueryOfSynonymsMustAskAboutTheKey() {
        assertThat(mistakes(START.replace("same: {A: x}", "alike: {A: x}, query: '?k ex:called ?VALUE'")))
                .extracting(Diagnostic::message)
                .containsExactly("this query does not mention ?key, so all keys would be alike");
    }

    @Test
    void oneMistakeDoesNotHideTheNext() {
        assertThat(mistakes(START + "infrastructure:\n  r: {on: C, emit: B}\n  s: {on: A, emit: D}"))
                .extracting(mistake -> mistake.position().line())
                .containsExactly(6, 7);
    }

    @ParameterizedTest
    @ValueSource(strings = {"cloud-alerts", "service-assurance"})
    void aDamagedApplicationIsReadOrRefusedAtALine(String name) {
        String text = Run.shippedText(name);
        assertThat(ApplicationReader.read(Run.document(text), Run.PLAIN).warnings())
                .isEmpty();
        List<MatchResult> words = Pattern.compile("[\\w$.-]+|\\{[^{}\\n]*}|\\[[^\\[\\]\\n]*]")
                .matcher(text)
                .results()
                .toList();
        List<String> others = new ArrayList<>(List.of("", "null", "[]", "{}", "[[a]]", "{a: {}}", "-1", "''", "0s"));
        Random random = new Random(3);
        for (int i = 0; i < Integer.getInteger("fovea.rounds", 150); i++) {
            MatchResult word = words.get(random.nextInt(words.size()));
            String other = random.nextBoolean()
                    ? others.get(random.nextInt(others.size()))
                    : words.get(random.nextInt(words.size())).group();
            String damaged = text.substring(0, word.start()) + other + text.substring(word.end());
            try {
                assertThat(ApplicationReader.read(Run.document(damaged), Run.PLAIN)
                                .spaces())
                        .isNotNull();
            } catch (InputException refused) {
                assertThat(refused.diagnostics())
                        .as("%s for %s", other, word.group())
                        .allMatch(mistake -> mistake.position().file().equals("test.yaml")
                                && mistake.position().line() > 0);
            }
        }
    }
}
