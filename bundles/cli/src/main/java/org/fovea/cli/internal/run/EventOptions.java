package org.fovea.cli.internal.run;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fovea.api.events.Columns;
import org.fovea.api.events.Notation;
import org.fovea.api.events.ReadOptions;
import org.fovea.api.events.ReadSettings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how to read event files. */
final class EventOptions {
    @Option(
            names = "--measurement",
            paramLabel = "KIND",
            split = ",",
            description = "What is measured, where an event file or a table of nodes does not say. Repeats for tables.")
    private String[] measurements = {};

    @Option(names = "--time-column", paramLabel = "NAME", description = "The column that holds the time.")
    private @Nullable String timeColumn;

    @Option(
            names = "--node-column",
            paramLabel = "NAME",
            split = ",",
            description = "The column that names the node; several are joined.")
    private String[] nodeColumns = {};

    @Option(
            names = "--node-separator",
            paramLabel = "TEXT",
            description = "What joins the node columns. Default: whichever of _ / : . - | > and space names a node.")
    private @Nullable String nodeSeparator;

    @Option(names = "--measurement-column", paramLabel = "NAME", description = "The column that names the measurement.")
    private @Nullable String measurementColumn;

    @Option(
            names = "--value-column",
            paramLabel = "NAME[=KIND]",
            split = ",",
            description = "A column that holds values, and what they measure. Repeats.")
    private String[] valueColumns = {};

    @Option(
            names = "--text",
            paramLabel = "KIND",
            split = ",",
            description = "A measurement whose values are text even where they look like numbers. Repeats.")
    private String[] textMeasurements = {};

    @Option(
            names = "--timezone",
            paramLabel = "ZONE",
            description = "The zone of times without an offset, such as Europe/Zurich or +01:00. Default: UTC.")
    private @Nullable String timezone;

    @Option(
            names = "--time-format",
            paramLabel = "FORMAT",
            description = "A pattern such as 'dd/MM/yyyy HH:mm', or day-first, month-first, seconds, milliseconds,"
                    + " microseconds, nanoseconds or excel.")
    private @Nullable String timeFormat;

    @Option(
            names = "--decimal",
            paramLabel = "point|comma",
            description = "The decimal mark, where a file leaves doubt.")
    private @Nullable String decimal;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "The encoding of event files, if not UTF-8, UTF-16 or Windows-1252.")
    private @Nullable String encoding;

    @Option(names = "--skip-bad-rows", description = "Leave out faulty rows, and list them in bad-rows.csv.")
    private boolean skipBadRows;

    /** The options for a run that writes to this folder. */
    ReadOptions readOptions(Path out) {
        return new ReadOptions(
                List.of(measurements),
                new Columns(timeColumn, List.of(nodeColumns), nodeSeparator, measurementColumn, List.of(valueColumns)),
                notation(),
                Set.copyOf(List.of(textMeasurements)),
                skipBadRows ? out.resolve("bad-rows.csv") : null);
    }

    private Notation notation() {
        Map<String, @Nullable String> settings = new HashMap<>();
        settings.put("encoding", encoding);
        settings.put("decimal", decimal);
        settings.put("timezone", timezone);
        settings.put("time-format", timeFormat);
        return ReadSettings.notation(settings::get, "--");
    }
}
