package org.fovea.learning.internal.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.fovea.api.source.InputException;
import org.fovea.learning.internal.model.Entry;
import org.fovea.learning.internal.model.ModelFile;
import org.fovea.learning.internal.shared.Documents;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** {@code fovea model list}. */
@Command(name = "list", sortOptions = false, description = "Lists the versions on a server, or in files.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ListCommand implements Runnable {
    @ParentCommand
    private ModelCommand command;

    @Parameters(
            paramLabel = "FILE|DIR",
            description = "Model files, or folders of them (default: the server's, or else this folder).")
    private List<Path> paths = new ArrayList<>();

    @Override
    public void run() {
        boolean onServer = paths.isEmpty() && command.hasHome();
        List<List<String>> rows = new ArrayList<>();
        if (onServer) {
            for (Entry entry : Entry.all(command.changes())) {
                String since = entry.since() == null
                        ? "start"
                        : Instant.ofEpochMilli(entry.since()).toString();
                rows.add(row(entry, entry.status().toString(), since));
            }
        } else {
            (paths.isEmpty() ? List.of(command.path(".")) : paths).forEach(path -> rows.addAll(rowsOf(path)));
        }
        if (rows.isEmpty()) {
            command.say(
                    onServer
                            ? "The server has no models."
                            : "There are no model files; --home lists a server's models.");
            return;
        }
        rows.add(
                0,
                onServer
                        ? List.of("NAME", "VERSION", "KIND", "STATUS", "SINCE", "FEATURES")
                        : List.of("NAME", "VERSION", "KIND", "FILE", "FEATURES"));
        command.say(rows);
    }

    private static List<List<String>> rowsOf(Path path) {
        if (!Files.isDirectory(path)) {
            return List.of(row(Entry.of(Documents.read(path)), path.normalize().toString()));
        }
        try (Stream<Path> files = Files.list(path)) {
            return files.filter(file -> file.toString().endsWith(".json") && Files.isRegularFile(file))
                    .sorted()
                    .filter(file -> ModelFile.seemsOne(Documents.read(file)))
                    .flatMap(file -> rowsOf(file).stream())
                    .toList();
        } catch (IOException e) {
            throw InputException.unreadable(path, e);
        }
    }

    private static List<String> row(Entry entry, String... where) {
        List<String> row = new ArrayList<>(List.of(entry.name(), Integer.toString(entry.version()), entry.kind()));
        row.addAll(List.of(where));
        row.add(String.join(", ", entry.features()));
        return row;
    }
}
