package org.fovea.contracts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.List;
import java.util.Random;
import org.fovea.api.engine.CompiledRule;
import org.fovea.api.engine.RuleEngine;
import org.fovea.api.engine.RuleSource;
import org.fovea.api.engine.UnsupportedRuleException;
import org.fovea.api.events.EventBatch;
import org.fovea.api.functions.Functions;
import org.fovea.api.source.InputException;
import org.fovea.api.source.Snippet;
import org.fovea.api.source.SourceFile;
import org.junit.jupiter.api.Test;

/** The promises of a {@link RuleEngine}. An engine may decline any rule; the test of that rule is then skipped. */
public abstract class RuleEngineContract {
    private static final String BOTH_WINDOWS = """
            accumulate(MeasurementEvent($x : value > 2) over window:length(3) STREAM; $sum : sum($x))
            accumulate(MeasurementEvent() over window:time(2s) STREAM; $n : count())""";

    protected abstract RuleEngine engine();

    @Test
    public void matchesFireInTheOrderOfTheirEvents() {
        CompiledRule rule = publishing("MeasurementEvent($v : value > 1) STREAM", "$v");

        assertThat(new RuleRun(rule, 0).step(events(0, 3, 0, 1, 0, 2, 7, 5), 10))
                .containsExactly("0#0=3.0", "0#0=2.0", "7#0=5.0");
    }

    @Test
    public void constraintsFilterBeforeALengthWindowCounts() {
        CompiledRule rule = publishing(
                "accumulate(MeasurementEvent($v : value > 0) over window:length(2) STREAM; $mean : average($v))",
                "$mean");

        assertThat(new RuleRun(rule, 0).step(events(1, 2, 2, -9, 3, 4, 4, 8), 10))
                .containsExactly("1#0=2.0", "3#0=3.0", "4#0=6.0");
    }

    @Test
    public void isEvaluatedAtItsStartOnceForEachTimeAndWhenAnEventLeaves() {
        CompiledRule rule =
                publishing("accumulate(MeasurementEvent() over window:time(1s) STREAM; $n : count())", "$n");

        assertThat(new RuleRun(rule, 0).step(events(5, 1, 5, 1, 1005, 1), 9000))
                .containsExactly("0#0=0", "5#0=2", "1005#0=1", "2005#0=0");
    }

    @Test
    public void aValueThatHasLeftLeavesNoRounding() {
        CompiledRule rule = publishing(
                "accumulate(MeasurementEvent($v : value) over window:length(2) STREAM; $sum : sum($v))", "$sum");

        assertThat(new RuleRun(rule, 0).step(events(1, 1e17, 2, 1, 3, 2), 10)).endsWith("3#0=3.0");
    }

    @Test
    public void instancesHaveTheirOwnStreamsAndArguments() {
        CompiledRule rule = publishing("MeasurementEvent($v : value > " + RuleSource.argument(0) + ") STREAM", "$v");
        EventBatch.Builder events = new EventBatch.Builder(3);
        events.add(1, 0, 5, null);
        events.add(1, 1, 6, null);
        events.add(2, 1, 9, null);

        assertThat(new RuleRun(rule, 4, 8).step(events.build(), 10)).containsExactly("1#0=5.0", "2#1=9.0");
    }

    @Test
    public void aConsequenceThatThrowsIsReportedWithItsLineAndTheRestGoesOn() {
        CompiledRule rule = publishing("MeasurementEvent($v : value) STREAM", "6 / (int) $v");

        assertThat(new RuleRun(rule, 0).step(events(1, 0, 1, 2), 10))
                .containsExactly("1#0!rule:3:1: ArithmeticException: / by zero", "1#0=3");
    }

    @Test
    public void aFaultyRuleIsRefusedOrDeclined() {
        assertThatThrownBy(() -> engine().compile(source("MeasurementEvent(valeu > 1) STREAM", "1")))
                .isInstanceOfAny(InputException.class, UnsupportedRuleException.class);
    }

    @Test
    public void aRuleOfPhaseOneThatCannotForgetIsRefusedOrDeclined() {
        assertThatThrownBy(() -> engine().compile(source("accumulate(MeasurementEvent() STREAM; $n : count())", "$n")))
                .isInstanceOfAny(InputException.class, UnsupportedRuleException.class);
    }

    @Test
    public void scanningGivesWhatSteppingGives() {
        CompiledRule rule = publishing(BOTH_WINDOWS, "$sum + \" \" + $n");
        EventBatch events = randomEvents(new Random(1));
        RuleRun scanned = new RuleRun(rule, 0, 0);
        assumeTrue(scanned.canScan(), "this engine only steps");

        assertThat(scanned.scan(events, 200_000)).isEqualTo(new RuleRun(rule, 0, 0).step(events, 200_000));
    }

    @Test
    public void aResumedInstanceFiresAsAnUndisturbedOneAndHoldsLittle() {
        CompiledRule rule = publishing(BOTH_WINDOWS, "$sum + \" \" + $n");
        Random random = new Random(2);
        EventBatch events = randomEvents(random);
        RuleRun resumed = new RuleRun(rule, 0, 0);
        long from = 0;
        while (from < 200_000) {
            long until = from + 500L * (1 + random.nextInt(20)) + random.nextInt(2) - from % 500;
            resumed.step(events.slice(events.indexOf(from), events.indexOf(until)), until);
            assertThat(resumed.held(until)).as("events held").isLessThan(30);
            resumed.resumeInNewGroup(until);
            from = until;
        }

        assertThat(resumed.step(EventBatch.EMPTY, from))
                .hasSizeGreaterThan(100)
                .isEqualTo(new RuleRun(rule, 0, 0).step(events, from));
    }

    private CompiledRule publishing(String conditions, String expression) {
        try {
            return engine().compile(source(conditions, expression));
        } catch (UnsupportedRuleException e) {
            return abort("declined: " + e.getMessage());
        }
    }

    private static RuleSource source(String conditions, String expression) {
        String stream = "from entry-point \"" + RuleSource.entryPoint(0) + "\"";
        String body =
                "when " + conditions.replace("STREAM", stream) + "\nthen\nCONTEXT.publish(" + expression + ");\nend";
        SourceFile file = new SourceFile("rule", body);
        return new RuleSource(
                Snippet.of(file, 0, 0), Snippet.of(file), 1, List.of(Double.class), true, new Functions(List.of()));
    }

    /** For instance 0, as pairs of time and value. */
    private static EventBatch events(double... pairs) {
        EventBatch.Builder events = new EventBatch.Builder(0);
        for (int i = 0; i < pairs.length; i += 2) {
            events.add((long) pairs[i], 0, pairs[i + 1], null);
        }
        return events.build();
    }

    private static EventBatch randomEvents(Random random) {
        EventBatch.Builder events = new EventBatch.Builder(0);
        for (long time = 0; time < 190_000; time += 500L * random.nextInt(4)) {
            events.add(time, random.nextInt(2), random.nextInt(10), null);
        }
        return events.build();
    }
}
