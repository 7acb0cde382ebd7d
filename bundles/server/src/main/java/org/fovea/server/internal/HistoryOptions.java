package org.fovea.server.internal;

import java.nio.file.Path;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.model.Times;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** Which server's events, and from when to when. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class HistoryOptions {
    @Option(
            names = "--home",
            required = true,
            paramLabel = "DIR",
            description = "The server's home. It may be running.")
    private Path home;

    @Option(
            names = "--from",
            paramLabel = "TIME",
            converter = Moments.class,
            description = "The earliest event time: -1d, yesterday, ISO 8601 or Unix seconds. Days are those of UTC.")
    private long from = -Times.LIMIT;

    @Option(names = "--to", paramLabel = "TIME", converter = Moments.class, description = "The first time left out.")
    private long to = Times.LIMIT;

    Path home() {
        return home;
    }

    TimeFrame span(CommandLine command) {
        if (from >= to) {
            throw new ParameterException(command, "--from must be before --to");
        }
        return new TimeFrame(from, to);
    }
}
