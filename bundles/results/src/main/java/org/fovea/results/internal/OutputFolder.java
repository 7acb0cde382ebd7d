package org.fovea.results.internal;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.fovea.api.results.Log;
import org.fovea.api.results.Output;
import org.fovea.api.results.ResultFiles;
import org.fovea.api.results.RunSummary;

/** The logs of one run. */
final class OutputFolder implements ResultFiles.Folder {
    private static final String SUMMARY = "summary.json";

    private final Path folder;
    private final Map<Log, JsonGenerator> logs = new EnumMap<>(Log.class);

    OutputFolder(Path folder) throws IOException {
        this.folder = Files.createDirectories(folder);
        Files.deleteIfExists(folder.resolve(SUMMARY));
        for (Log log : Log.values()) {
            logs.put(log, Json.open(folder.resolve(log.fileName())));
        }
    }

    @Override
    public void receive(Output output) {
        LogLines.Line line = LogLines.of(output);
        if (line != null) {
            try {
                Json.writeLine(Objects.requireNonNull(logs.get(line.log())), line.fields());
            } catch (IOException e) {
                throw unwritable(e);
            }
        }
    }

    @Override
    public void finish(RunSummary summary) {
        close();
        try (JsonGenerator json = Json.open(folder.resolve(SUMMARY)).useDefaultPrettyPrinter()) {
            Json.writeLine(json, SummaryFormat.of(summary));
        } catch (IOException e) {
            throw unwritable(e);
        }
    }

    @Override
    public void close() {
        try {
            for (JsonGenerator log : logs.values()) {
                log.close();
            }
        } catch (IOException e) {
            throw unwritable(e);
        }
    }

    private UncheckedIOException unwritable(IOException cause) {
        return new UncheckedIOException("cannot write to " + folder, cause);
    }
}
