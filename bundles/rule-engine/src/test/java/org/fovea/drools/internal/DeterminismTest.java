package org.fovea.drools.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.drools.internal.Rules.publishing;
import static org.fovea.drools.internal.Rules.rule;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.TimeZone;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.fovea.api.engine.CompiledRule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DeterminismTest {
    private static final int THREADS = 16;

    /** MVEL divides whole numbers as doubles, lets ints wrap, and takes a long with an int through a double. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            7 / 2 == 3.5                                          | 1
            timestamp / (timestamp * 2) == 0.5                    | 1
            3824917115043840001L % 3L == 1                        | 1
            3824917115043840001L % 3 == 0                         | 1
            30 * 86400 * 1000 == -1702967296                      | 1
            value != 1                                            | NaN
            """)
    void aConstraintMeansTheSameHoweverOftenItRuns(String constraint, double value) {
        Run run = new Run(
                rule("dialect \"mvel\" " + publishing("$e : MeasurementEvent(" + constraint + ") @0", "$e.value")));
        IntStream.rangeClosed(1, 2000).forEach(time -> run.feed(time + "=" + value));
        assertThat(run.until(9999)).hasSize(2000).allMatch(line -> line.endsWith("=" + value));
    }

    @ParameterizedTest
    @ValueSource(strings = {"java", "mvel"})
    void sessionsOfAFreshRuleRunOnManyThreadsAtOnce(String dialect) throws Exception {
        String when = """
                accumulate(MeasurementEvent($v : value, [1.0, 2.0, 5.0].contains(value)) over window:length(3) @0;
                    $d : drop($v * foveaArgument0), $m : max($v * foveaArgument0); $d != 0) eval($m.doubleValue() > 2)""";
        CompiledRule rule =
                rule("dialect \"" + dialect + "\" " + publishing(when, "Arrays.asList($d, $m)"), Double.class);
        CyclicBarrier barrier = new CyclicBarrier(THREADS);
        Callable<String> task = () -> {
            barrier.await();
            return log(rule);
        };
        ExecutorService threads = Executors.newFixedThreadPool(THREADS);
        try {
            List<Future<String>> logs = threads.invokeAll(Collections.nCopies(THREADS, task));
            String alone = log(rule);
            assertThat(alone).contains("=[8.0, 10.0]").doesNotContain("!");
            for (Future<String> log : logs) {
                assertThat(log.get()).isEqualTo(alone);
            }
        } finally {
            threads.shutdownNow();
        }
    }

    @Test
    void aCronTimerIgnoresTheTimeZone() {
        TimeZone before = TimeZone.getDefault();
        TimeZone.setDefault(TimeZone.getTimeZone("Asia/Kolkata"));
        try {
            Run run = new Run(rule("timer(cron: 0 0 5 * * ?) " + publishing("", "1")));
            assertThat(run.until(Duration.ofDays(2).toMillis())).containsExactly("18000000=1", "104400000=1");
        } finally {
            TimeZone.setDefault(before);
        }
    }

    private static String log(CompiledRule rule) {
        Run run = new Run(rule, 2.0);
        Random random = new Random(1);
        IntStream.range(0, 500).forEach(time -> run.feed(time + "=" + random.nextInt(6)));
        return run.result();
    }
}
