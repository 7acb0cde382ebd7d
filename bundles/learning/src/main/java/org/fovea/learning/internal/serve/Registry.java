package org.fovea.learning.internal.serve;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.fovea.api.functions.Model;
import org.fovea.api.functions.ModelChange;
import org.fovea.api.functions.ModelTimeline;
import org.fovea.api.functions.Models;
import org.fovea.api.live.ModelLog;
import org.fovea.api.live.ModelLog.Edit;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.learning.internal.model.Administration;
import org.fovea.learning.internal.model.Entry;
import org.fovea.learning.internal.model.ModelFile;
import org.fovea.learning.internal.model.ModelReader;
import org.fovea.learning.internal.model.Versions;
import org.fovea.learning.internal.model.Workshop;
import org.jspecify.annotations.Nullable;

/** Decides which changes a server's models may take, and has the log record them. Any thread. */
public final class Registry {
    private static final String DEPLOY = "deploy-model";
    private static final String REMOVE = "remove-model";

    private final Workshop workshop;
    private final ModelLog log;
    private final ModelTimeline timeline;
    private final Runnable changed;

    /** The listener is told after every change. */
    public Registry(Workshop workshop, ModelLog log, Runnable changed) {
        this.workshop = workshop;
        this.log = log;
        this.timeline = new ModelTimeline(workshop.reader()::read);
        this.changed = changed;
    }

    public List<ModelChange> changes() {
        return log.changes();
    }

    /** Acts in someone's name. */
    public Administration as(String who) {
        return new Administration() {
            @Override
            public String putModel(Document file) {
                Model model = workshop.reader().readUsers(file);
                put(model, file, who);
                Entry active = active(model.name()).orElse(null);
                return active == null || active.version() == model.version()
                        ? standing(model.name())
                        : "Version " + model.version() + " is on standby, as the highest wins. "
                                + standing(model.name());
            }

            @Override
            public String putTable(Document file, Path folder) {
                ModelFile table = workshop.tables().capture(file, folder);
                Registry.this.putTable(table, file.name(), null, who);
                return standing(table.name());
            }

            @Override
            public String rollback(String name, @Nullable Integer to) {
                change(changes -> withdrawals(above(new Versions(changes), name, to), "rollback-model"), who);
                return standing(name);
            }

            @Override
            public String remove(String name) {
                change(changes -> withdrawals(deployed(new Versions(changes), name), REMOVE), who);
                return standing(name);
            }
        };
    }

    public boolean removeFile(String file, String who) {
        return change(
                changes -> withdrawals(
                        new Versions(changes)
                                .all().stream()
                                        .filter(version ->
                                                Versions.fileOf(version).name().equals(file))
                                        .toList(),
                        REMOVE),
                who);
    }

    /** A bundle has offered a model. */
    void offered(Model service, String who) {
        put(service, ModelReader.standIn(service), who);
    }

    /** Reads a periodic table's source again. Other rows make a new version, which takes the place of this one. */
    void refresh(ModelChange version, ModelFile table, String who) {
        ModelFile fresh = workshop.tables().reread(table);
        if (!Arrays.equals(rows(fresh), rows(table))) {
            putTable(fresh, Versions.fileOf(version).name(), version, who);
        }
    }

    private static byte[] rows(ModelFile table) {
        return table.withVersion(0).toDocument("").content();
    }

    private void put(Model model, Document file, String who) {
        // Read here, so that processing does not wait for it.
        present(changes(), model.name());
        change(changes -> admit(changes, model, file), who);
    }

    private void putTable(ModelFile table, String origin, @Nullable ModelChange replaced, String who) {
        byte[] rows = rows(table);
        change(
                changes -> {
                    Versions versions = new Versions(changes);
                    Optional<ModelChange> active = versions.inForce(table.name());
                    boolean needless = replaced == null
                            ? active.filter(old -> Arrays.equals(rows, rows(ModelFile.read(Versions.fileOf(old)))))
                                    .isPresent()
                            : active.filter(old -> old.version() == replaced.version())
                                    .isEmpty();
                    if (needless) {
                        return List.of();
                    }
                    Document file =
                            table.withVersion(versions.next(table.name())).toDocument(origin);
                    List<Edit> edits =
                            new ArrayList<>(admit(changes, workshop.reader().read(file), file));
                    if (replaced != null) {
                        edits.add(new Edit(replaced.name(), replaced.version(), null, REMOVE));
                    }
                    return edits;
                },
                who);
    }

    private List<Edit> admit(List<ModelChange> changes, Model model, Document file) {
        return new Versions(changes).admits(model, file, present(changes, model.name()))
                ? List.of(new Edit(model.name(), model.version(), file, DEPLOY))
                : List.of();
    }

    private @Nullable Model present(List<ModelChange> changes, String name) {
        timeline.replace(changes);
        return workshop.present(timeline.newest(), name);
    }

    private List<ModelChange> above(Versions versions, String name, @Nullable Integer to) {
        List<ModelChange> deployed = deployed(versions, name);
        Set<Integer> earlier = new TreeSet<>();
        deployed.stream().skip(1).forEach(version -> earlier.add(version.version()));
        if (workshop.present(Models.NONE, name) != null) {
            earlier.add(0);
        }
        if (earlier.isEmpty()) {
            throw refusal(name, "there is no earlier version to go back to", "remove withdraws the only one");
        }
        if (to != null && !earlier.contains(to)) {
            throw refusal(name, "version " + to + " is not on standby", "these are: " + earlier);
        }
        int kept = to == null ? Collections.max(earlier) : to;
        return deployed.stream().filter(version -> version.version() > kept).toList();
    }

    private static List<ModelChange> deployed(Versions versions, String name) {
        if (versions.of(name).isEmpty()) {
            throw versions.unknown(name);
        }
        return versions.of(name);
    }

    /** A bundle would bring its version back at the next start. */
    private List<Edit> withdrawals(List<ModelChange> versions, String action) {
        for (Model service : workshop.services().get()) {
            if (versions.stream().anyMatch(version -> Versions.isOf(version, service) && isStandIn(version))) {
                throw refusal(
                        service.name(), "a bundle offers version " + service.version(), "stop that bundle instead");
            }
        }
        return versions.stream()
                .map(version -> new Edit(version.name(), version.version(), null, action))
                .toList();
    }

    static boolean isStandIn(ModelChange version) {
        return Entry.of(Versions.fileOf(version)).kind().equals(ModelReader.SERVICE);
    }

    private boolean change(Function<List<ModelChange>, List<Edit>> decision, String who) {
        boolean any = !log.change(decision, who).isEmpty();
        if (any) {
            changed.run();
        }
        return any;
    }

    private Optional<Entry> active(String name) {
        return Entry.all(changes()).stream()
                .filter(entry -> entry.name().equals(name) && entry.status() == Entry.Status.ACTIVE)
                .findFirst();
    }

    private String standing(String name) {
        return active(name)
                .map(entry -> "Version " + entry.version() + " of \"" + name + "\" is active from "
                        + (entry.since() == null
                                ? "the first event"
                                : "event time " + Instant.ofEpochMilli(entry.since()))
                        + ".")
                .orElseGet(() -> workshop.present(Models.NONE, name) == null
                        ? "No version of \"" + name + "\" is left."
                        : "The default of \"" + name + "\" is active.");
    }

    private static InputException refusal(String name, String message, String hint) {
        return new InputException(Diagnostic.error(SourcePosition.of(name), "cannot-withdraw", message)
                .suggest(hint));
    }
}
