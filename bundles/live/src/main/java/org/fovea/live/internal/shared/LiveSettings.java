package org.fovea.live.internal.shared;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fovea.api.processing.Budgets;
import org.fovea.api.processing.ProcessingSettings;
import org.fovea.api.template.TemplateOptions;

/**
 * The settings of PID {@code org.fovea.live}. docs/live.md explains each.
 *
 * @param problems the settings that could not be read; their defaults apply
 */
public record LiveSettings(
        Duration lateness,
        Duration idle,
        Duration future,
        boolean advanceWhenSilent,
        Duration retention,
        Duration hangLimit,
        Duration patience,
        Duration snapshotInterval,
        int backlog,
        int pending,
        long diskReserve,
        String engine,
        ProcessingSettings processing,
        List<String> problems) {
    public static final String PID = "org.fovea.live";

    private static final Duration SHORTEST = Duration.ofMillis(100);

    public static LiveSettings of(Map<String, ?> properties) {
        SettingsReader in = new SettingsReader(properties);
        ProcessingSettings usual = ProcessingSettings.DEFAULTS;
        return new LiveSettings(
                in.duration("lateness", Duration.ofSeconds(5), Duration.ZERO),
                in.duration("idle", Duration.ofMinutes(1), SHORTEST),
                in.duration("future", Duration.ofMinutes(5), Duration.ZERO),
                in.flag("advanceWhenSilent"),
                in.duration("retention", Duration.ofDays(7), Duration.ZERO),
                in.duration("hangLimit", Duration.ofMinutes(1), SHORTEST),
                in.duration("patience", Duration.ofSeconds(30), Duration.ZERO),
                in.duration("snapshotInterval", Duration.ofMinutes(1), Duration.ZERO),
                in.number("backlog", 1_000_000, 1),
                in.number("pending", 5_000_000, 1),
                (long) in.number("diskReserveMegabytes", 64, 0) << 20,
                in.text("engine", TemplateOptions.AUTO),
                new ProcessingSettings(
                        in.number("threads", usual.threads(), 1),
                        in.duration("history", usual.history(), SHORTEST),
                        new Budgets(
                                in.number("maxRepeats", usual.budgets().repeats(), 1),
                                in.number("maxFirings", usual.budgets().firings(), 1),
                                in.number("maxContextSize", usual.budgets().contextSize(), 1)),
                        Set.of()),
                in.problems());
    }
}
