package org.fovea.rules.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The acceptance cases on correlation, components, entities and sub-patterns. */
class GraphCasesTest {
    private static final String ORDERS = """
            events:
              Order: {attributes: {order: integer}}
              Received: {extends: Order}
              Ready: {extends: Order}
              Shipped: {extends: Order}
              Delivered: {attributes: {shipment: string}}
            correlations:
              shipment:
                bands:
                  - same: {Received: order, Ready: order, Shipped: order}
                  - {refers: {Delivered: shipment}, to: Shipped}
            infrastructure:
            """;

    private static final String TRANSPORTS = """
            events:
              Transport: {attributes: {transport: integer}}
              Start: {extends: Transport}
              End: {extends: Transport}
              Temperature: {extends: Transport, attributes: {degrees: float}}
            correlations:
              transport: {same: {Transport: transport}}
            infrastructure:
            """;

    private static final String SIGNS = """
            events:
              Sign: {attributes: {x: integer}}
              Probe:
            correlations:
              all: {same: {Sign: 1, Probe: 1}}
            """;

    private static final String BETTING = """
            events:
              Account: {attributes: {account: integer, amount: integer, balance: integer}}
              CashIn: {extends: Account}
              CashOut: {extends: Account}
              BetWon: {extends: Account, attributes: {odds: float}}
              BetLost: {extends: Account}
            entities:
              Winnings: {kind: score, key: {account: integer}, internal: true}
              Rounds: {kind: score, key: {account: integer}}
            correlations:
              account: {same: {Account: account, Winnings: account, Rounds: account}}
            patterns:
              short-term:
                text: if over {least} is bet at over {longest} and taken out at once
                inputs: {least: {type: integer, min: 0}, longest: {type: float, min: 0}}
                per: account
                graph:
                  paid: {on: CashIn, if: amount > $least and balance / amount < 1.05}
                  won: {after: paid, on: BetWon, if: odds > $longest}
                  cleared: {after: won, on: CashOut, if: balance / amount < 0.05 and time - CashIn.time < 24h}
                  hit: {after: cleared, signal: {profit: CashOut.amount - CashIn.amount}, reset: true}
              winning:
                inputs: {threshold: integer}
                per: account
                graph:
                  won: {on: BetWon}
                  lost: {on: BetLost}
                  up: {after: won, update: Winnings.increment, with: {by: amount}}
                  down: {after: lost, update: Winnings.decrement, with: {by: amount}}
                  high: {after: up or down, test: Winnings, if: value > $threshold}
                  hit: {after: high, signal: {}}
            """;

    @Test
    void case1TwoBandsGiveSessionsOfThreeEventsAndOne() {
        Run run = Run.of(ORDERS + """
                          size: {per: shipment, on: Event, emit: LogEntry, with: {text: "{count(Event)}"}}
                        """);

        run.send("Received order: 1", "Received order: 2", "Shipped order: 1, id: s", "Delivered shipment: s");

        assertThat(run.said()).containsExactly("0 1", "1 1", "2 2", "3 3");
    }

    @Test
    void case1AMergeUnitesEventsAndActivePorts() {
        Run run = Run.of(ORDERS + """
                          complete:
                            per: shipment
                            graph:
                              received: {on: Received}
                              delivered: {on: Delivered}
                              ready: {after: received and delivered, on: Ready}
                              tell: {after: ready, emit: LogEntry, with: {text: "{count(Event)} events"}}
                              both: {after: received and delivered, emit: LogEntry, with: {text: "by the merge"}}
                        """);

        run.send("Delivered shipment: s", "Received order: 1", "Ready order: 1", "Shipped order: 1, id: s");
        assertThat(run.said()).isEmpty();

        assertThat(run.send("Ready order: 1").said()).containsExactly("4 5 events");
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "2, 1"})
    void case2AShareOfReadingsIsTooWarm(int warm, int firings) {
        Run run = Run.of(TRANSPORTS + """
                          spoilt:
                            per: transport
                            on: End
                            if: count(Temperature(degrees > 5)) / count(Temperature) > 0.05
                            emit: LogEntry
                        """);

        for (int i = 0; i < 20; i++) {
            run.send("Temperature transport: 1, degrees: " + (i < warm ? 6 : 5));
        }

        assertThat(run.send("End transport: 1").said()).hasSize(firings);
    }

    @ParameterizedTest
    @CsvSource({"false, 2 false", "true, 2 true;2 false"})
    void case3AStickyConditionKeepsBothPorts(boolean sticky, String active) {
        Run run = Run.of(SIGNS + """
                infrastructure:
                  ports:
                    per: all
                    graph:
                      alarm: {on: Sign, if: x == 17 or x == 39, sticky: %s}
                      whileTrue: {after: alarm.true, on: Probe}
                      whileFalse: {after: alarm.false, on: Probe}
                      a: {after: whileTrue, emit: LogEntry, with: {text: "true"}}
                      b: {after: whileFalse, emit: LogEntry, with: {text: "false"}}
                """.formatted(sticky));

        assertThat(run.send("Sign x: 17", "Sign x: 5", "Probe").said()).containsExactly(active.split(";"));
    }

    @Test
    void case4AChainIsEvaluatedBottomUp() {
        Run run = Run.of(SIGNS + """
                infrastructure:
                  chain:
                    per: all
                    graph:
                      a: {on: Sign, if: x = 1}
                      b: {after: a, on: Sign, if: x > 0}
                      act: {after: b, emit: LogEntry, with: {text: "ran"}}
                """);

        assertThat(run.send("Sign x: 1", "Sign x: 2", "Sign x: 2").said()).containsExactly("1 ran");
    }

    @ParameterizedTest
    @CsvSource({"9, 9 not fired", "10, 10 not fired", "12, 10 fired"})
    void case5ATimerIsStoppedOrFires(int end, String result) {
        Run run = Run.of(TRANSPORTS + """
                          delay:
                            per: transport
                            graph:
                              started: {on: Start}
                              ended: {on: End}
                              clock: {timer: 10m, start: started, stop: ended}
                              late: {after: clock.fired, emit: LogEntry, with: {text: "fired"}}
                              prompt: {after: clock.notFired, emit: LogEntry, with: {text: "not fired"}}
                        """);

        run.send("Start transport: 1").at(end).send("End transport: 1").at(60);

        assertThat(run.said()).containsExactly(result);
    }

    @Test
    void case6ASchedulerTicks() {
        Run run = Run.of("infrastructure: {hourly: {every: 60m, emit: LogEntry, with: {text: 'tick'}}}");

        assertThat(run.at(0).at(200).said()).containsExactly("60 tick", "120 tick", "180 tick");
    }

    @Test
    void case6ASilenceSuppressesRuns() {
        Run run = Run.of(
                SIGNS
                        + "infrastructure: {alarm: {on: Sign, if: x == 42, emit: LogEntry, with: {text: 'alarm'}, silence: 5m}}");

        run.send("Sign x: 42").at(2).send("Sign x: 42").at(6).send("Sign x: 42");

        assertThat(run.said()).containsExactly("0 alarm", "6 alarm");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    false | 1 | Bet game: 1, amount: 150; Warning game: 1, system: 2
                    false | 0 | Bet game: 1, amount: 100; Warning game: 1, system: 2
                    false | 0 | Warning game: 1, system: 2; Bet game: 1, amount: 150
                    false | 0 | Bet game: 1, amount: 150; Warning game: 2, system: 2
                    false | 0 | Bet game: 1, amount: 150; Bet game: 1, amount: 20; Warning game: 1, system: 1
                    true  | 1 | Bet game: 1, amount: 150; Bet game: 1, amount: 20; Warning game: 1, system: 1
                    """)
    void case7AHighBetIsFollowedByAWarning(boolean sticky, int firings, String events) {
        Run run = Run.of("""
                events:
                  Bet: {attributes: {game: integer, amount: float}}
                  Warning: {attributes: {game: integer, system: integer}}
                  SuspiciousBet: {attributes: {game: integer}}
                correlations:
                  game: {same: {Bet: game, Warning: game}}
                infrastructure:
                  suspicious:
                    per: game
                    graph:
                      high: {on: Bet, if: amount > 100, sticky: %s}
                      first: {after: high, on: Warning, if: system == 1}
                      second: {after: high, on: Warning, if: system == 2}
                      tell: {after: first or second, emit: SuspiciousBet, with: {game: game}}
                """.formatted(sticky));

        assertThat(run.send(events.split("; ")).host().lines)
                .extracting(line -> line.get("type"))
                .isEqualTo(Collections.nCopies(firings, "SuspiciousBet"));
    }

    @Test
    void case9ABusinessPatternChoosesItsSignals() {
        Run run = Run.of(SIGNS + """
                patterns:
                  level:
                    graph:
                      sign: {on: Sign, cases: {low: x == 1, middle: x == 2, high: x == 3}}
                      anomaly: {after: sign.low, signal: {}}
                      warning: {after: sign.middle, signal: {}}
                      alarm: {after: sign.high, signal: {}}
                spaces:
                  main:
                    businessPatterns:
                      anything: {pattern: level}
                      alarms: {pattern: level, signals: [alarm]}
                rules:
                  a: {if: anything, then: {do: log, with: {message: any}}}
                  b: {if: alarms, then: {do: log, with: {message: alarm}}}
                """);

        assertThat(run.send("Sign x: 2", "Sign x: 3", "Sign x: 4").said()).containsExactly("0 any", "1 any", "1 alarm");
    }

    @Test
    void case10AScoreAggregatesItsWindow() {
        Run run = Run.of("""
                events:
                  Do: {attributes: {what: string, n: float}}
                entities:
                  Level: {kind: score, key: {of: string}, default: 10, window: 3}
                infrastructure:
                  change:
                    graph:
                      do: {on: Do, cases: {add: what == "add", set: what == "set", end: what == "end"}}
                      add: {after: do.add, update: Level.increment, key: &key {of: "k"}, with: {by: n}}
                      set: {after: do.set, update: Level.set, key: *key, with: {value: n}}
                      end: {after: do.end, update: Level.destroy, key: *key}
                      read:
                        after: add or set or end
                        test: Level
                        key: *key
                        set: {all: "{value}: {movingAverage} {movingMedian} {movingMinimum} {movingMaximum}"}
                      tell: {after: read, emit: LogEntry, with: {text: $all}}
                """);

        run.send("Do what: add, n: 5", "Do what: set, n: 20", "Do what: set, n: 40", "Do what: set, n: 30");
        run.send("Do what: end", "Do what: add, n: 1");

        assertThat(run.said())
                .containsExactly(
                        "0 15: 15 15 15 15",
                        "1 20: 17.5 17.5 15 20",
                        "2 40: 25 20 15 40",
                        "3 30: 30 30 20 40",
                        "5 11: 11 11 11 11");
    }

    @Test
    void case11AQueueIsWatchedContinuously() {
        Run run = Run.of("""
                events:
                  Enqueued: {attributes: {host: string, task: integer}}
                entities:
                  Queue:
                    kind: set
                    key: {host: string}
                    properties: {slots: {type: integer, default: 2}}
                    elementKey: {task: integer}
                correlations:
                  host: {same: {Enqueued: host, Queue: host}}
                infrastructure:
                  enqueue: {per: host, on: Enqueued, update: Queue.insert, with: {task: task}}
                patterns:
                  overload:
                    text: if a queue holds over {factor} tasks for each slot
                    inputs: {factor: float}
                    per: host
                    watch: Queue
                    if: size > slots * $factor
                    signal: {queue: host}
                rules:
                  r: {if: overload, with: {factor: 1.5}, then: {do: log, with: {message: {output: queue}}}}
                """);

        List.of(
                        "a, task: 1",
                        "a, task: 2",
                        "b, task: 9",
                        "a, task: 3",
                        "a, task: 3",
                        "a, task: 4",
                        "a, task: 5",
                        "a, task: 5")
                .forEach(task -> run.send("Enqueued host: " + task));

        assertThat(run.said()).containsExactly("5 a", "6 a");
    }

    @ParameterizedTest
    @CsvSource({"1234, 3 hit", "2314, ''"})
    void case12ASubPatternStandsInAChain(String order, String expected) {
        Run run = Run.of(SIGNS + """
                patterns:
                  inner:
                    per: all
                    graph:
                      two: {on: Sign, if: x == 2}
                      three: {after: two, on: Sign, if: x == 3}
                      hit: {after: three, signal: {}, reset: true}
                  outer:
                    text: if all four come
                    per: all
                    graph:
                      one: {on: Sign, if: x == 1, sticky: true}
                      middle: {after: one, pattern: inner}
                      four: {after: middle, on: Sign, if: x == 4}
                      hit: {after: four, signal: {}}
                rules:
                  r: {if: outer, then: {do: log, with: {message: hit}}}
                """);

        order.chars().forEach(digit -> run.send("Sign x: " + (char) digit));

        assertThat(String.join(";", run.said())).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"1000, 0, 2, 2 2000", "1100, 0, 2, ''", "1000, 200, 2, ''", "1000, 0, 1500, ''"})
    void case13AShortTermTransaction(int first, int last, int minute, String expected) {
        Run run = Run.of(BETTING)
                .put(
                        "r",
                        "if: short-term, with: {least: 100, longest: 2.0}, then: {do: log, with: {message: {text: '{profit}'}}}");

        run.send("CashIn account: 1, amount: 1000, balance: " + first, "BetWon account: 1, odds: 3.0");
        run.at(minute).send("CashOut account: 1, amount: 3000, balance: " + last);
        // The signal has reset the graph, or else the same pay-out would match again.
        run.send("CashOut account: 1, amount: 3000, balance: " + last);

        assertThat(String.join(";", run.said())).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"3, 2000, 8 account 1", "3, 1500, ''", "2, 3000, ''"})
    void case14TwoSubPatternsJoin(int rounds, int gain, String expected) {
        Run run = Run.of(BETTING + """
                infrastructure:
                  fraud:
                    per: account
                    graph:
                      rich: {pattern: winning, with: {threshold: 5000}}
                      round: {pattern: short-term, with: {least: 100, longest: 2}}
                      counted: {after: round, update: Rounds.increment}
                      often: {after: counted, test: Rounds, if: value >= 3}
                      mail: {after: rich and often, emit: Email, with: {text: "account {Account.account}"}}
                """);

        for (int i = 0; i < rounds; i++) {
            run.send(
                    "CashIn account: 1, amount: 1000, balance: 1000",
                    "BetWon account: 1, odds: 3.0, amount: " + gain,
                    "CashOut account: 1, balance: 0, amount: " + (1000 + gain));
        }

        assertThat(String.join(";", run.said())).isEqualTo(expected);
    }
}
