package org.fovea.cli.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class ProgressBarTest {
    private final StringWriter screen = new StringWriter();
    private long millis;
    private final ProgressBar bar = new ProgressBar(new PrintWriter(screen), () -> millis * 1_000_000);

    @Test
    void aShortRunShowsNothing() {
        report(0, "replaying", 0, 100);
        report(900, "replaying", 100, 100);
        bar.close();

        assertThat(screen.toString()).isEmpty();
    }

    @Test
    void aLongRunShowsRateAndTimeLeftAndIsWipedAtTheEnd() {
        report(0, "replaying", 0, 100_000_000);
        report(25_000, "replaying", 25_000_000, 100_000_000);
        report(25_100, "replaying", 25_100_000, 100_000_000);
        bar.close();

        String line = "replaying [####------------]  25%  1.0M events/s  1:15 left";
        assertThat(screen.toString()).isEqualTo("\r" + line + "\r" + " ".repeat(line.length()) + "\r");
    }

    @Test
    void eachStageHasItsOwnRateAndMayLackATotal() {
        report(0, "first", 0, 9_000_000);
        report(5_000, "second", 0, 0);
        report(7_000, "second", 3_000, 0);

        assertThat(screen.toString()).isEqualTo("\rsecond  3.0k events  1.5k events/s");
    }

    private void report(long time, String stage, long done, long total) {
        millis = time;
        bar.report(stage, "events", done, total);
    }
}
