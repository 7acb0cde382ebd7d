package org.fovea.templates.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.fovea.api.engine.RuleEngine;
import org.fovea.api.source.Interruption;
import org.fovea.drools.internal.DroolsEngine;
import org.fovea.kernel.internal.KernelEngine;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each template here would never end. At {@code STOP} it interrupts its own thread, as a watchdog would. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class InterruptionTest {
    private static final SptlTemplateRepository REPOSITORY =
            Templates.repository(Map.of("kernel", new KernelEngine(), RuleEngine.DROOLS, new DroolsEngine()));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            kernel | | when E() FROM then | while (true) { STOP }
            kernel | | when E() FROM then | def spin() { do { STOP } while (true) } spin()
            kernel | | when E() FROM then | STOP new java.util.concurrent.CountDownLatch(1).await()
            kernel | | when E() FROM then while (true) { STOP } |
            kernel | | when E() FROM then STOP for (;;); |
            drools | | when E() FROM then do STOP while (true); |
            drools | | when E() FROM then while (true) { try { STOP } catch (Throwable t) { } } |
            drools | | dialect "mvel" when E() FROM then while (true) { STOP } |
            drools | function boolean spin() { while (true) { STOP } } | when E(spin()) FROM then |
            drools | function boolean spin() { while (true) STOP } | when E() FROM eval(spin()) then |
            drools | function double spin() { for (;;) { STOP } } | when accumulate(E() FROM; sum(spin())) then |
            drools | function long fib(int n) { STOP return n < 2 ? n : fib(n - 1) + fib(n - 2); } | when E() FROM then fib(99); |
            """)
    void endsTheTemplateAndIsNoFailureOfIt(String engine, String prefix, String rule, String block) {
        Trip trip = new Trip(REPOSITORY, engine, code(prefix), code(rule), code(block));

        assertThatThrownBy(trip::run).isInstanceOf(Interruption.class);
        assertThat(Thread.interrupted())
                .as("whether the thread is still interrupted")
                .isTrue();
    }

    private static String code(String text) {
        return text == null
                ? ""
                : text.replace("STOP", "Thread.currentThread().interrupt();").replace("E(", "MeasurementEvent(");
    }
}
