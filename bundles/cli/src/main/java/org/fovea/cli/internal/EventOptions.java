package org.fovea.cli.internal;

import java.nio.file.Path;
import org.fovea.api.events.ReadOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how to read event files. */
final class EventOptions {
    @Option(names = "--measurement", paramLabel = "KIND", description = "What the columns of a wide file measure.")
    private @Nullable String measurement;

    /** The options for a run that writes to this folder. */
    ReadOptions readOptions(Path out) {
        return measurement == null ? ReadOptions.DEFAULTS : ReadOptions.DEFAULTS.withMeasurement(measurement);
    }
}
