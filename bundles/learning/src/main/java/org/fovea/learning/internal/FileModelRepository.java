package org.fovea.learning.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import org.fovea.api.functions.Model;
import org.fovea.api.functions.ModelRepository;
import org.fovea.api.functions.Models;
import org.fovea.api.learning.Trainer;
import org.fovea.api.source.Document;
import org.fovea.learning.internal.model.ReplayModels;
import org.fovea.learning.internal.model.Workshop;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/**
 * Reads models for replays, servers and the nodes that work for them. It comes anew when a trainer comes or goes, which
 * tells a server to read its models again.
 */
@Component(
        reference =
                @Reference(
                        name = "trainers",
                        service = Trainer.class,
                        cardinality = ReferenceCardinality.MULTIPLE,
                        policyOption = ReferencePolicyOption.GREEDY))
public final class FileModelRepository implements ModelRepository {
    private final Supplier<Workshop> workshop;
    private final BooleanSupplier hasServices;

    /** Every run makes this, so it loads nothing early. */
    @Activate
    public FileModelRepository(BundleContext bundle) {
        this.workshop = () -> Workshop.in(bundle);
        this.hasServices = () -> bundle.getServiceReference(Model.class) != null;
    }

    /** For a ServiceLoader. It reads stored versions, and no table's source. */
    public FileModelRepository() {
        this(Workshop.of(
                () -> {
                    throw new IllegalStateException("tables are read where they are deployed");
                },
                List.of()));
    }

    public FileModelRepository(Workshop workshop) {
        this.workshop = () -> workshop;
        this.hasServices = () -> true;
    }

    @Override
    public Model read(Document stored) {
        return workshop.get().reader().read(stored);
    }

    @Override
    public Models load(List<Source> sources, Function<Path, Document> files) {
        return sources.isEmpty() && !hasServices.getAsBoolean()
                ? Models.NONE
                : new ReplayModels(workshop.get(), sources, files);
    }
}
