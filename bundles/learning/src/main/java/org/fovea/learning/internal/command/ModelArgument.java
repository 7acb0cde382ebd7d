package org.fovea.learning.internal.command;

import java.nio.file.Files;
import java.util.List;
import org.fovea.api.functions.ModelChange;
import org.fovea.api.source.Document;
import org.fovea.api.source.SourcePosition;
import org.fovea.learning.internal.model.Versions;
import org.fovea.learning.internal.shared.Documents;
import picocli.CommandLine.Parameters;

/** The model that a command is about. */
@SuppressWarnings("NullAway.Init") // picocli sets the field.
final class ModelArgument {
    @Parameters(
            index = "0",
            paramLabel = "MODEL",
            description = "A model's file; with --home also NAME or NAME@VERSION.")
    private String given;

    SourcePosition position() {
        return SourcePosition.of(given);
    }

    Document read(ModelCommand command) {
        if (!command.hasHome() || Files.isRegularFile(command.path(given))) {
            return Documents.read(command.path(given));
        }
        List<ModelChange> changes = command.changes();
        Versions versions = new Versions(changes);
        return changes.stream()
                .filter(change -> change.file() != null && given.equals(change.name() + "@" + change.version()))
                .findFirst()
                .or(() -> versions.inForce(given))
                .map(Versions::fileOf)
                .orElseThrow(() -> versions.unknown(given));
    }
}
