package org.fovea.learning.internal.command;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.fovea.api.events.Notation;
import org.fovea.api.events.ReadSettings;
import org.fovea.api.events.Tables;
import org.fovea.api.learning.Trainer;
import org.fovea.api.model.Instants;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.model.Times;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.learning.internal.shared.Documents;
import org.fovea.learning.internal.train.BasketLines;
import org.fovea.learning.internal.train.Frame;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where examples come from. */
final class DataOptions {
    private static final List<String> EVENT_COLUMNS = List.of("time", "node", "measurement", "value");

    @Option(
            names = {"--data", "--events"},
            paramLabel = "FILE",
            description = "A table with a row for each example, or recorded events. Default: the history of --home.")
    private @Nullable Path file;

    @Option(
            names = "--target",
            paramLabel = "COLUMN",
            description = "The column or measurement to learn (default: the last column).")
    private @Nullable String target;

    @Option(names = "--from", paramLabel = "TIME", description = "Where the history begins: Unix seconds or ISO 8601.")
    private @Nullable String from;

    @Option(names = "--to", paramLabel = "TIME", description = "The first time of the history that is left out.")
    private @Nullable String to;

    private final Map<String, String> spelling = new HashMap<>();

    @Option(
            names = "--decimal",
            paramLabel = "point|comma",
            description = "The decimal mark, where a file leaves doubt.")
    void setDecimal(String value) {
        spelling.put("decimal", value);
    }

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "The encoding, if not UTF-8, UTF-16 or Windows-1252.")
    void setEncoding(String value) {
        spelling.put("encoding", value);
    }

    @Option(names = "--time-format", paramLabel = "FORMAT", description = "How events spell times, as for fovea run.")
    void setTimeFormat(String value) {
        spelling.put("time-format", value);
    }

    @Nullable
    String target() {
        return target;
    }

    @Nullable
    Path file() {
        return file;
    }

    /** The usual target is taken if the options name none. */
    Frame read(ModelCommand command, String kind, @Nullable String usualTarget, List<String> features) {
        if (file == null && !command.hasHome()) {
            throw command.misuse("Missing --data, or --home for a server's history");
        }
        if (file != null && (from != null || to != null)) {
            throw command.misuse("--from and --to are for a server's history, not for --data");
        }
        String wanted = target == null ? usualTarget : target;
        List<String> expected = Stream.of(EVENT_COLUMNS.stream(), features.stream(), Stream.ofNullable(wanted))
                .flatMap(Function.identity())
                .toList();
        Document data = file == null ? history(command) : Documents.read(file);
        Notation notation = ReadSettings.notation(spelling::get, "--");
        Tables tables = command.workshop().files().get();
        return command.workshop()
                .trainers()
                .find(kind)
                .filter(trainer -> trainer.tasks().contains(Trainer.Task.ASSOCIATE))
                .flatMap(trainer -> BasketLines.read(data.name(), tables.text(data, notation)))
                .orElseGet(() -> Frame.of(data.name(), tables.read(data, expected, notation), wanted));
    }

    private Document history(ModelCommand command) {
        long start = time(command, from, -Times.LIMIT);
        long end = time(command, to, Times.LIMIT);
        if (start >= end) {
            throw command.misuse("--from must be before --to");
        }
        SourcePosition home = SourcePosition.of(command.home().toString());
        ByteArrayOutputStream events = new ByteArrayOutputStream() {
            @Override
            public synchronized void write(byte[] bytes, int offset, int length) {
                if (size() > Math.min(Documents.MOST_BYTES, Runtime.getRuntime().maxMemory() / 16)) {
                    throw new InputException(
                            home, "too-large", "this history is too long; narrow it with --from and --to");
                }
                super.write(bytes, offset, length);
            }
        };
        try {
            if (command.archives().exportEvents(command.home(), new TimeFrame(start, end), events) == 0) {
                throw new InputException(home, "no-events", "its history has no events in this span of event time");
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Document(home.file(), events.toByteArray());
    }

    private static long time(ModelCommand command, @Nullable String text, long usual) {
        return text == null
                ? usual
                : Instants.parse(text.strip())
                        .orElseThrow(() -> command.misuse("expected Unix seconds or ISO 8601, but got '" + text + "'"));
    }
}
