package org.fovea.live.internal.shared;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fovea.api.model.Times;
import org.fovea.api.processing.Budgets;
import org.fovea.api.processing.ProcessingSettings;
import org.fovea.api.template.TemplateOptions;
import org.fovea.support.SettingValues;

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
    private static final int MOST_THREADS = 4096;

    public LiveSettings {
        problems = Collections.unmodifiableList(problems);
    }

    public static LiveSettings of(Map<String, ?> properties) {
        List<String> problems = new ArrayList<>();
        SettingValues in = new SettingValues(properties, problems::add);
        ProcessingSettings usual = ProcessingSettings.DEFAULTS;
        LiveSettings settings = new LiveSettings(
                in.duration("lateness", "5s"),
                in.duration("idle", "1m", SHORTEST),
                in.duration("future", "5m"),
                in.flag("silence.advances", false),
                in.duration("retention", "7d"),
                in.duration("hang.limit", "1m", SHORTEST),
                in.duration("patience", "30s"),
                in.duration("snapshot.interval", "1m"),
                count(in, "backlog", 1_000_000),
                count(in, "pending", 5_000_000),
                in.size("disk.reserve", "64MB"),
                in.text("engine", TemplateOptions.AUTO),
                new ProcessingSettings(
                        (int) in.number("threads", usual.threads(), 1, MOST_THREADS),
                        in.duration("history", Times.format(usual.history().toMillis()) + "s", SHORTEST),
                        new Budgets(
                                count(in, "repeats.limit", usual.budgets().repeats()),
                                count(in, "firings.limit", usual.budgets().firings()),
                                count(in, "context.limit", usual.budgets().contextSize())),
                        Set.of()),
                problems);
        in.refuseUnknownKeys();
        return settings;
    }

    private static int count(SettingValues in, String key, int usual) {
        return (int) in.number(key, usual, 1, Integer.MAX_VALUE);
    }
}
