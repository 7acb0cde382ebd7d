package org.fovea.rules.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.Map;
import org.fovea.api.events.Event;
import org.fovea.api.program.Input;
import org.junit.jupiter.api.Test;

class MapsTest {
    private static final String EVENTS = """
            events:
              A: {attributes: {x: integer}}
              B: {attributes: {x: integer}}
            """;

    @Test
    void aSocketGivesEachMapItsOwnCopy() {
        Run run = Run.of(EVENTS + """
                infrastructure:
                  double: {on: A, emit: B, with: {x: 2 * x}}
                  tell: {on: B, emit: LogEntry, with: {text: "{x} on {$RuleIdentifier}"}}
                sockets: [doubled]
                maps:
                  first: {services: {maker: double}, flow: input -> maker -> doubled}
                  second: {services: {one: tell}, flow: doubled -> one -> output}
                  third: {services: {two: tell}, flow: doubled -> two -> output}
                """);

        assertThat(run.send("A x: 2", "B x: 1").said()).containsExactly("0 4 on one:tell", "0 4 on two:tell");
    }

    @Test
    void theExceptionPortCarriesFailures() {
        Run run = Run.of(EVENTS + """
                infrastructure:
                  divide: {on: A, if: 1 / x > 0, emit: B}
                  tell: {on: RuleError, emit: LogEntry, with: {text: "{rule}: {message}"}}
                maps:
                  main:
                    services: {work: divide, desk: tell}
                    flow: [input -> work, work.errors -> desk -> output]
                """);

        assertThat(run.send("A x: 0").said()).containsExactly("0 divide: division by zero");
    }

    @Test
    void aLoopOfEventsIsCut() {
        Run run = Run.of(EVENTS + "infrastructure: {there: {on: A, emit: B}, back: {on: B, emit: A}}");

        assertThat(run.send("A").host().problems).singleElement().asString().contains("in a loop");
    }

    @Test
    void anEventWithAStreamIsPublishedForTemplates() {
        Run run = Run.of("""
                events:
                  Raw: {extends: Reading, from: level}
                  Clean: {toStream: clean, attributes: {node: string, value: float}}
                infrastructure:
                  plausible: {on: Raw, if: value < 100, emit: Clean, copy: true}
                """);

        run.receive(Input.Readings.class, Event.reading("level", "a", 0, 999));
        run.receive(Input.Readings.class, Event.reading("level", "a", 60_000, 5));

        assertThat(run.host().lines).isEmpty();
        assertThat(run.host().published)
                .extracting(Event::type, Event::node, Event::time, Event::value)
                .containsExactly(tuple("clean", "a", 60_000L, 5.0));
    }

    @Test
    void aStreamOfAnotherProgramIsRead() {
        Run run = Run.of("""
                events:
                  Score: {fromStream: scores, attributes: {value: float}}
                infrastructure:
                  tell: {on: Score, emit: LogEntry, with: {text: "{value}"}}
                """);

        assertThat(run.receive(Input.Stream.class, new Event("scores", null, 0, 0.5, null, Map.of()))
                        .said())
                .containsExactly("0 0.5");
    }

    @Test
    void aFieldWithNearlyTheNameOfAMissingOneGetsAWarning() {
        Run run = Run.of("""
                events: {A: {attributes: {expected: float, optional: float}}}
                infrastructure: {tell: {on: A, emit: LogEntry}}
                """);

        assertThat(run.send("A expeted: 1, other: 2").host().problems)
                .containsExactly("2: the first A has no field expected; did you mean expeted?");
    }

    @Test
    void fieldsAreFoundByPathAndWhateverTheirSpelling() {
        Run run = Run.of("""
                events:
                  Place: {attributes: {lat: float}}
                  A:
                    attributes: {hostName: string, lat: {type: float, field: at.lat}, at: Place, n: integer}
                infrastructure:
                  tell: {on: A, emit: LogEntry, with: {text: "{hostName} {lat} {at.lat} {n}"}}
                """);

        assertThat(run.send("A Host_Name: h, at: {lat: 1.5}, n: many").texts()).containsExactly("0 h 1.5 1.5 ");
        assertThat(run.host().problems).containsExactly("4: A.n: expected a whole number, but found \"many\"");
    }
}
