package org.fovea.learning.internal;

import java.util.List;
import org.fovea.api.functions.Model;
import org.fovea.api.functions.ModelRepository;
import org.fovea.api.functions.Models;
import org.fovea.api.source.Document;
import org.fovea.learning.internal.model.ReplayModels;
import org.fovea.learning.internal.model.Workshop;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;

/** Reads models for replays, servers and the nodes that work for them. */
@Component
public final class FileModelRepository implements ModelRepository {
    private final Workshop workshop;

    @Activate
    public FileModelRepository(BundleContext bundle) {
        this(Workshop.in(bundle));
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
        this.workshop = workshop;
    }

    @Override
    public Model read(Document stored) {
        return workshop.reader().read(stored);
    }

    @Override
    public Models load(List<Source> sources) {
        return new ReplayModels(workshop, sources);
    }
}
