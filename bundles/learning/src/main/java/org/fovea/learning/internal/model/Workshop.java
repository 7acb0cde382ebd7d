package org.fovea.learning.internal.model;

import java.util.List;
import java.util.ServiceLoader;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.fovea.api.events.Tables;
import org.fovea.api.functions.FunctionLibrary;
import org.fovea.api.functions.Functions;
import org.fovea.api.functions.Model;
import org.fovea.api.functions.Models;
import org.fovea.api.knowledge.KnowledgeBase;
import org.fovea.api.knowledge.KnowledgeClient;
import org.fovea.api.learning.LookupTable;
import org.fovea.api.learning.Trainer;
import org.fovea.api.source.TemplateException;
import org.fovea.learning.internal.LearningFunctions;
import org.fovea.learning.internal.kinds.AssociationTrainer;
import org.fovea.learning.internal.kinds.NetworkTrainer;
import org.fovea.learning.internal.recommend.SlopeOneTrainer;
import org.fovea.learning.internal.shared.Catalog;
import org.fovea.learning.internal.shared.Services;
import org.fovea.learning.internal.table.CsvTable;
import org.fovea.learning.internal.table.Drivers;
import org.fovea.learning.internal.table.JdbcTable;
import org.fovea.learning.internal.table.SparqlTable;
import org.fovea.learning.internal.table.TableReader;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;

/**
 * All that makes models, in OSGi or outside it.
 *
 * @param services the models that bundles offer
 */
public record Workshop(
        Catalog<Trainer> trainers,
        Supplier<Tables> files,
        TableReader tables,
        Supplier<List<Model>> services,
        Supplier<List<FunctionLibrary>> libraries) {
    public static Workshop in(BundleContext bundle) {
        Supplier<Tables> files = Services.one(bundle, Tables.class);
        Catalog<LookupTable> sources = Catalog.of(List.of(
                new CsvTable(files),
                new JdbcTable(() -> Drivers.in(bundle)),
                new SparqlTable(
                        Services.one(bundle, KnowledgeBase.class), Services.one(bundle, KnowledgeClient.class))));
        return new Workshop(
                ownTrainers().then(Catalog.ofServices(bundle, Trainer.class)),
                files,
                new TableReader(sources.then(Catalog.ofServices(bundle, LookupTable.class)), files),
                () -> Services.references(bundle, Model.class).stream()
                        .filter(service -> !bundle.getBundle().equals(service.getBundle()))
                        .flatMap(service -> Stream.ofNullable(bundle.getService(service)))
                        .toList(),
                () -> Services.all(bundle, FunctionLibrary.class));
    }

    /** With the trainers on the class path. */
    public static Workshop of(Supplier<Tables> files, List<LookupTable> sources) {
        List<FunctionLibrary> libraries = List.of(new LearningFunctions());
        return new Workshop(
                ownTrainers().then(Catalog.of(ServiceLoader.load(Trainer.class, Workshop.class.getClassLoader()))),
                files,
                new TableReader(Catalog.of(sources), files),
                List::of,
                () -> libraries);
    }

    private static Catalog<Trainer> ownTrainers() {
        return Catalog.of(List.of(new NetworkTrainer(), new AssociationTrainer(), new SlopeOneTrainer()));
    }

    public ModelReader reader() {
        return new ModelReader(trainers, tables, services);
    }

    /** The newest version in force, or else a default. Null if there is neither, or it cannot be read. */
    public @Nullable Model present(Models models, String name) {
        try {
            return new Functions(libraries.get(), models).findModel(name, Long.MAX_VALUE);
        } catch (TemplateException e) {
            return null;
        }
    }
}
