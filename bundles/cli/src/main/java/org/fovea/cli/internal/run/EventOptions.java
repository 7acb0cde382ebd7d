package org.fovea.cli.internal.run;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.fovea.api.events.Columns;
import org.fovea.api.events.Notation;
import org.fovea.api.events.Notation.DecimalMark;
import org.fovea.api.events.ReadOptions;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.source.Spelling;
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
                new Notation(charset(), decimalMark(), zone(), timeFormat),
                Set.copyOf(List.of(textMeasurements)),
                skipBadRows ? out.resolve("bad-rows.csv") : null);
    }

    private ZoneId zone() {
        try {
            return timezone == null ? ZoneOffset.UTC : ZoneId.of(timezone);
        } catch (DateTimeException e) {
            String guess = Spelling.didYouMean(String.valueOf(timezone), ZoneId.getAvailableZoneIds());
            throw unknown("--timezone", timezone, guess == null ? "write it like Europe/Zurich or +01:00" : guess);
        }
    }

    private @Nullable Charset charset() {
        try {
            return encoding == null ? null : Charset.forName(encoding);
        } catch (IllegalArgumentException e) {
            throw unknown("--encoding", encoding, "write it like UTF-8, windows-1250 or Shift_JIS");
        }
    }

    private @Nullable DecimalMark decimalMark() {
        if (decimal == null) {
            return null;
        }
        return switch (decimal.toLowerCase(Locale.ROOT)) {
            case "point", "." -> DecimalMark.POINT;
            case "comma", "," -> DecimalMark.COMMA;
            default -> throw unknown("--decimal", decimal, "write point or comma");
        };
    }

    private static InputException unknown(String option, @Nullable String value, String remedy) {
        return new InputException(
                Diagnostic.error(SourcePosition.of(option), "bad-option", "\"" + value + "\" is not known")
                        .suggest(remedy));
    }
}
