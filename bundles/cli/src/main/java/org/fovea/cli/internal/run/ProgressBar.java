package org.fovea.cli.internal.run;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.Locale;
import java.util.function.LongSupplier;
import org.fovea.api.events.Progress;

/** One line on a terminal that shows the share done, the rate and the time left. A short run shows nothing. */
final class ProgressBar implements Progress, AutoCloseable {
    private static final long QUIET_NANOS = Duration.ofSeconds(1).toNanos();
    private static final long REDRAW_NANOS = Duration.ofMillis(200).toNanos();
    private static final int BAR_WIDTH = 16;
    private static final int STAGE_WIDTH = 22;

    private final PrintWriter terminal;
    private final LongSupplier nanos;
    private long nextDraw;
    private String stage = "";
    private long stageStart;
    private long doneAtStart;
    private long lastDone;
    private int shown;

    ProgressBar(PrintWriter terminal, LongSupplier nanos) {
        this.terminal = terminal;
        this.nanos = nanos;
    }

    @Override
    public void report(String current, String unit, long done, long total) {
        long now = nanos.getAsLong();
        if (stage.isEmpty()) {
            nextDraw = now + QUIET_NANOS;
        }
        if (!current.equals(stage) || done < lastDone) {
            stage = current;
            stageStart = now;
            doneAtStart = done;
        }
        lastDone = done;
        if (now - nextDraw >= 0 && now > stageStart && done > doneAtStart) {
            nextDraw = now + REDRAW_NANOS;
            draw(line(unit, done, total, (done - doneAtStart) * 1e9 / (now - stageStart)));
        }
    }

    private String line(String unit, long done, long total, double perSecond) {
        String name = stage.length() <= STAGE_WIDTH ? stage : "..." + stage.substring(stage.length() - STAGE_WIDTH + 3);
        String rate = amount(perSecond) + " " + unit + "/s";
        if (total < done) {
            return name + "  " + amount((double) done) + " " + unit + "  " + rate;
        }
        int filled = (int) (BAR_WIDTH * done / total);
        Duration left = Duration.ofSeconds((long) Math.ceil((total - done) / perSecond));
        String bar = "#".repeat(filled) + "-".repeat(BAR_WIDTH - filled);
        return String.format(
                Locale.ROOT,
                "%s [%s] %3d%%  %s  %d:%02d left",
                name,
                bar,
                100 * done / total,
                rate,
                left.toMinutes(),
                left.toSecondsPart());
    }

    private static String amount(double number) {
        if (number >= 1e6) {
            return String.format(Locale.ROOT, "%.1fM", number / 1e6);
        }
        return number >= 1e3 ? String.format(Locale.ROOT, "%.1fk", number / 1e3) : String.valueOf(Math.round(number));
    }

    private void draw(String line) {
        terminal.print("\r" + line.replaceAll("\\p{Cntrl}", " ") + " ".repeat(Math.max(0, shown - line.length())));
        terminal.flush();
        shown = line.length();
    }

    /** Wipes the line. */
    @Override
    public void close() {
        if (shown > 0) {
            draw("");
            terminal.print('\r');
            terminal.flush();
        }
    }
}
