package org.fovea.learning.internal.model;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.fovea.api.functions.Model;
import org.fovea.api.learning.Trainer;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.learning.internal.shared.Catalog;
import org.fovea.learning.internal.table.TableReader;

/** Makes models of their files, and tries each once. */
public final class ModelReader {
    /** The kind of a file that only stands for a model which a bundle offers as a service. */
    public static final String SERVICE = "service";

    private final Catalog<Trainer> trainers;
    private final TableReader tables;
    private final Supplier<List<Model>> services;

    public ModelReader(Catalog<Trainer> trainers, TableReader tables, Supplier<List<Model>> services) {
        this.trainers = trainers;
        this.tables = tables;
        this.services = services;
    }

    /** A file from a user, which may hold nothing but data. Throws an InputException. */
    public Model readUsers(Document document) {
        ModelFile file = ModelFile.read(document);
        if (file.kind().equals(TableReader.UNCACHED)) {
            throw new InputException(
                    SourcePosition.of(document.name()), "bad-model", "this file reads a source, so give it as a table");
        }
        if (file.kind().equals(SERVICE)) {
            throw ModelFile.faulty(
                    document.name(), new IllegalArgumentException("it only stands for a bundle's model"));
        }
        if (file.version() == 0) {
            throw ModelFile.faulty(document.name(), new IllegalArgumentException("versions count from 1"));
        }
        return read(file, document.name());
    }

    /** Throws an InputException. */
    public Model read(Document document) {
        return read(ModelFile.read(document), document.name());
    }

    private Model read(ModelFile file, String origin) {
        try {
            if (file.kind().equals(TableReader.CACHED) || file.kind().equals(TableReader.UNCACHED)) {
                return tables.toModel(file);
            }
            if (file.kind().equals(SERVICE)) {
                return service(file, origin);
            }
            Trainer trainer = trainers.require(file.kind(), "kind of model", SourcePosition.of(origin));
            Model model =
                    file.toModel(trainer.load(file.parameters(), file.features().size()), true);
            Answer.of(model);
            return model;
        } catch (InputException e) {
            throw e;
        } catch (RuntimeException e) {
            throw ModelFile.faulty(origin, e);
        }
    }

    public static Document standIn(Model service) {
        try {
            return ModelFile.of(service.name(), service.version(), SERVICE, service.features(), Map.of())
                    .toDocument(standInName(service));
        } catch (IllegalArgumentException e) {
            throw ModelFile.faulty(standInName(service), e);
        }
    }

    public static String standInName(Model service) {
        return "service " + service.name() + " " + service.version();
    }

    private Model service(ModelFile file, String origin) {
        return services.get().stream()
                .filter(model -> model.name().equals(file.name()) && model.version() == file.version())
                .findFirst()
                .orElseThrow(() -> new InputException(
                        SourcePosition.of(origin),
                        "unknown-function",
                        "no bundle offers version " + file.version() + " of the model \"" + file.name() + "\""));
    }
}
