package org.fovea.shell.internal.play;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.karaf.shell.api.action.Completion;
import org.apache.karaf.shell.api.action.Option;
import org.fovea.shell.internal.support.Completers;
import org.fovea.shell.internal.support.FoveaCommand;
import org.fovea.shell.internal.support.Inputs;
import org.jspecify.annotations.Nullable;

/** A command that reads event files, with the options that {@code fovea run} has for them. */
abstract class ReadingCommand extends FoveaCommand {
    @Option(name = "--measurement", multiValued = true, description = "What is measured, where a file does not say")
    @Completion(Completers.Measurements.class)
    private List<String> measurements = List.of();

    @Option(name = "--time-column", description = "The column that holds the time")
    private @Nullable String timeColumn;

    @Option(
            name = "--node-column",
            multiValued = true,
            description = "The column that names the node; several are joined")
    private List<String> nodeColumns = List.of();

    @Option(name = "--node-separator", description = "What joins the node columns")
    private @Nullable String nodeSeparator;

    @Option(name = "--measurement-column", description = "The column that names the measurement")
    private @Nullable String measurementColumn;

    @Option(
            name = "--value-column",
            multiValued = true,
            description = "NAME[=KIND]: a column of values, and what they measure")
    private List<String> valueColumns = List.of();

    @Option(name = "--text", multiValued = true, description = "A measurement whose values are text")
    private List<String> textMeasurements = List.of();

    @Option(name = "--timezone", description = "The zone of times without an offset, if not UTC")
    private @Nullable String timezone;

    @Option(name = "--time-format", description = "A pattern, a unit, day-first or month-first")
    private @Nullable String timeFormat;

    @Option(name = "--decimal", description = "point or comma, where a file leaves doubt")
    private @Nullable String decimal;

    @Option(name = "--encoding", description = "The encoding, if not UTF-8, UTF-16 or Windows-1252")
    private @Nullable String encoding;

    @Option(name = "--skip-bad-rows", description = "Leave out faulty rows, and list them in a file")
    private boolean skipBadRows;

    /** As {@link org.fovea.api.events.ReadSettings} takes them. */
    final Map<String, String> reading() {
        Map<String, String> settings = new HashMap<>();
        put(settings, "measurement", String.join(",", measurements));
        put(settings, "time-column", timeColumn);
        put(settings, "node-column", String.join(",", nodeColumns));
        put(settings, "node-separator", nodeSeparator);
        put(settings, "measurement-column", measurementColumn);
        put(settings, "value-column", String.join(",", valueColumns));
        put(settings, "text", String.join(",", textMeasurements));
        put(settings, "timezone", timezone);
        put(settings, "time-format", timeFormat);
        put(settings, "decimal", decimal);
        put(settings, "encoding", encoding);
        put(settings, "skip-bad-rows", Boolean.toString(skipBadRows));
        return settings;
    }

    final List<Path> paths(List<String> names) {
        return Inputs.arguments(names).stream().map(this::path).toList();
    }

    private static void put(Map<String, String> settings, String name, @Nullable String value) {
        if (value != null && !value.isEmpty()) {
            settings.put(name, value);
        }
    }
}
