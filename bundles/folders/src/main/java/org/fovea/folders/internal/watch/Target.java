package org.fovea.folders.internal.watch;

import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.fovea.api.live.Deployments;
import org.fovea.api.live.ModelDeployments;
import org.fovea.api.live.Programs;
import org.fovea.api.program.ProgramKind;
import org.fovea.api.program.ProgramSource;
import org.fovea.api.source.Document;
import org.jspecify.annotations.Nullable;

/** The services that files are deployed to, by their kind. */
record Target(
        Path home,
        Deployments deployments,
        Programs programs,
        @Nullable ModelDeployments models) {
    boolean takes(Kind kind) {
        return models != null || !kind.isVersioned();
    }

    Optional<Document> deployed(Item item) {
        return switch (item.kind()) {
            case KNOWLEDGE -> deployments.knowledgePart(item.name());
            case TEMPLATE -> deployments.template(item.name());
            case MODEL, TABLE -> Optional.empty();
            default ->
                programs.source(item.name())
                        .filter(source -> source.kind() == item.kind().program())
                        .map(ProgramSource::document);
        };
    }

    void deploy(Item item, Document document) {
        ProgramKind program = item.kind().program();
        if (program != null) {
            programs.put(ProgramSource.of(program, document), Kind.WHO);
        } else if (item.kind() == Kind.MODEL) {
            Objects.requireNonNull(models).putModel(document, Kind.WHO);
        } else if (item.kind() == Kind.TABLE) {
            Objects.requireNonNull(models)
                    .putTable(document, home.resolve(item.kind().folder()), Kind.WHO);
        } else if (item.kind() == Kind.TEMPLATE) {
            deployments.putTemplate(document, Map.of(), Kind.WHO);
        } else {
            deployments.putKnowledge(document, Kind.WHO);
        }
    }

    boolean remove(Item item) {
        return switch (item.kind()) {
            case KNOWLEDGE -> deployments.removeKnowledge(item.name(), Kind.WHO);
            case TEMPLATE -> deployments.removeTemplate(item.name(), false, Kind.WHO);
            case MODEL, TABLE -> Objects.requireNonNull(models).removeFile(item.name(), Kind.WHO);
            default -> deployed(item).isPresent() && programs.remove(item.name(), Kind.WHO);
        };
    }
}
