package org.fovea.learning.internal.command;

import java.nio.file.Path;
import org.fovea.api.source.Document;
import org.fovea.learning.internal.model.Administration;
import org.fovea.learning.internal.shared.Documents;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** {@code fovea model deploy}. */
@Command(name = "deploy", sortOptions = false, description = "Switches a version in on a running server.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class DeployCommand implements Runnable {
    @ParentCommand
    private ModelCommand command;

    @Parameters(paramLabel = "FILE", description = "A model's file, or with --table a CSV file or a definition.")
    private Path file;

    @Option(names = "--table", description = "The file is a lookup table.")
    private boolean table;

    @Override
    public void run() {
        Administration server = command.server();
        Document document = new Document(
                String.valueOf(file.getFileName()), Documents.read(file).content());
        command.say(
                table
                        ? server.putTable(document, file.toAbsolutePath().resolveSibling(""))
                        : server.putModel(document));
    }
}
