package org.fovea.learning.internal.model;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.fovea.api.functions.Model;
import org.fovea.api.functions.ModelChange;
import org.fovea.api.functions.ModelRepository;
import org.fovea.api.functions.ModelTimeline;
import org.fovea.api.functions.Models;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.source.TemplateException;
import org.fovea.learning.internal.shared.Documents;
import org.fovea.learning.internal.table.Refresh;
import org.fovea.learning.internal.table.TableReader;
import org.jspecify.annotations.Nullable;

/**
 * The models of one replay. A periodic table is read again when it is first asked for after a refresh was due, which
 * makes a new version if its rows have changed.
 */
public final class ReplayModels implements Models {
    private final Workshop workshop;
    private final ModelTimeline timeline;
    private final Map<String, Refreshing> periodic = new HashMap<>();

    /** Throws an InputException. */
    public ReplayModels(Workshop workshop, List<ModelRepository.Source> sources) {
        this.workshop = workshop;
        this.timeline = new ModelTimeline(workshop.reader()::read);
        workshop.services().get().forEach(service -> put(ModelReader.standIn(service), service, ModelChange.ALWAYS));
        sources.stream()
                .sorted(Comparator.comparingLong(ModelRepository.Source::since))
                .forEach(this::take);
    }

    private void take(ModelRepository.Source source) {
        Document file = Documents.read(source.file());
        switch (source.use()) {
            case MODEL -> put(file, workshop.reader().readUsers(file), source.since());
            case WITHDRAW -> {
                ModelFile gone = ModelFile.read(file);
                add(new ModelChange(source.since(), gone.name(), gone.version(), null));
            }
            case TABLE -> {
                ModelFile table = workshop.tables()
                        .capture(file, source.file().toAbsolutePath().resolveSibling(""));
                putTable(table, file.name(), source.since());
                periodic.remove(table.name());
                TableReader.refreshOf(table)
                        .ifPresent(
                                refresh -> periodic.put(table.name(), new Refreshing(table, refresh, source.since())));
            }
        }
    }

    private void putTable(ModelFile table, String origin, long since) {
        int version = Math.max(table.version(), new Versions(changes()).next(table.name()));
        Document file = table.withVersion(version).toDocument(origin);
        put(file, workshop.reader().read(file), since);
    }

    private void put(Document file, Model model, long since) {
        if (new Versions(changes()).admits(model, file, workshop.present(timeline, model.name()))) {
            add(new ModelChange(since, model.name(), model.version(), file));
        }
    }

    private synchronized void add(ModelChange change) {
        timeline.replace(Stream.concat(changes().stream(), Stream.of(change))
                .sorted(Comparator.comparingLong(ModelChange::time))
                .toList());
    }

    @Override
    public @Nullable Model at(String name, long time) {
        Refreshing table = periodic.get(name);
        if (table != null) {
            table.catchUp(time);
        }
        return timeline.at(name, time);
    }

    @Override
    public List<ModelChange> changes() {
        return timeline.changes();
    }

    private final class Refreshing {
        private final Refresh refresh;
        private final long since;
        private ModelFile table;
        private long due = ModelChange.ALWAYS;

        Refreshing(ModelFile table, Refresh refresh, long since) {
            this.table = table;
            this.refresh = refresh;
            this.since = since;
        }

        synchronized void catchUp(long time) {
            if (time < due || time <= since) {
                return;
            }
            boolean first = due == ModelChange.ALWAYS;
            due = refresh.after(time);
            try {
                ModelFile fresh = first ? table : workshop.tables().reread(table);
                if (!fresh.parameters().equals(table.parameters())) {
                    table = fresh;
                    putTable(fresh, fresh.name(), due - refresh.every());
                }
            } catch (InputException e) {
                throw new TemplateException("the table \"" + table.name() + "\" keeps its rows: " + e.summary());
            }
        }
    }
}
