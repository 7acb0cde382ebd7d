package org.fovea.learning.internal.model;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fovea.api.functions.Model;
import org.fovea.api.functions.ModelChange;
import org.fovea.api.functions.ModelRepository;
import org.fovea.api.functions.ModelTimeline;
import org.fovea.api.functions.Models;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.source.TemplateException;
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
    public ReplayModels(Workshop workshop, List<ModelRepository.Source> sources, Function<Path, Document> files) {
        this.workshop = workshop;
        this.timeline = new ModelTimeline(workshop.reader()::read);
        Map<Path, Document> read = new HashMap<>();
        sources.forEach(source -> read.computeIfAbsent(source.file(), files));
        Set<Path> stored = sources.stream()
                .filter(source -> source.use() == ModelRepository.Use.STORED)
                .map(ModelRepository.Source::file)
                .collect(Collectors.toSet());
        Map<Boolean, List<ModelRepository.Source>> byOrigin = sources.stream()
                .sorted(Comparator.comparingLong(ModelRepository.Source::since))
                .collect(Collectors.partitioningBy(source -> stored.contains(source.file())));
        byOrigin.getOrDefault(false, List.of())
                .forEach(source -> take(source, Objects.requireNonNull(read.get(source.file()))));
        takeStored(byOrigin.getOrDefault(true, List.of()), read);
        for (Model service : workshop.services().get()) {
            if (changes().stream().noneMatch(change -> Versions.isOf(change, service))) {
                put(ModelReader.standIn(service), service, ModelChange.ALWAYS);
            }
        }
    }

    private void take(ModelRepository.Source source, Document file) {
        if (source.use() == ModelRepository.Use.TABLE) {
            ModelFile table = workshop.tables()
                    .capture(file, source.file().toAbsolutePath().resolveSibling(""));
            putTable(table, file.name(), source.since());
            periodic.remove(table.name());
            TableReader.refreshOf(table)
                    .ifPresent(refresh -> periodic.put(table.name(), new Refreshing(table, refresh, source.since())));
        } else if (source.use() == ModelRepository.Use.WITHDRAW) {
            ModelFile gone = ModelFile.read(file);
            if (new Versions(changes()).of(gone.name()).stream().noneMatch(come -> come.version() == gone.version())) {
                throw new InputException(
                        SourcePosition.of(file.name()),
                        "bad-option",
                        "this version is not there at that time, so it cannot go");
            }
            add(List.of(new ModelChange(source.since(), gone.name(), gone.version(), null)));
        } else {
            put(file, workshop.reader().readUsers(file), source.since());
        }
    }

    /** A server has checked these against each other. A user's own files replace all versions of their names. */
    private void takeStored(List<ModelRepository.Source> sources, Map<Path, Document> files) {
        Set<String> replaced = new Versions(changes()).names();
        List<ModelChange> history = new ArrayList<>();
        for (ModelRepository.Source source : sources) {
            Document file = Objects.requireNonNull(files.get(source.file()));
            ModelFile model = ModelFile.read(file);
            boolean comes = source.use() != ModelRepository.Use.WITHDRAW;
            if (!replaced.contains(model.name())) {
                if (comes) {
                    workshop.reader().read(file);
                }
                history.add(new ModelChange(source.since(), model.name(), model.version(), comes ? file : null));
            }
        }
        add(history);
    }

    private void putTable(ModelFile table, String origin, long since) {
        int version = Math.max(table.version(), new Versions(changes()).next(table.name()));
        Document file = table.withVersion(version).toDocument(origin);
        put(file, workshop.reader().read(file), since);
    }

    private void put(Document file, Model model, long since) {
        if (new Versions(changes()).admits(model, file, workshop.present(timeline, model.name()))) {
            add(List.of(new ModelChange(since, model.name(), model.version(), file)));
        }
    }

    private synchronized void add(List<ModelChange> more) {
        timeline.replace(Stream.concat(changes().stream(), more.stream())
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
