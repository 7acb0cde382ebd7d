package org.fovea.learning.internal.serve;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Supplier;
import org.fovea.api.functions.Model;
import org.fovea.api.functions.ModelChange;
import org.fovea.api.live.HealthCheck;
import org.fovea.api.live.ModelLog;
import org.fovea.api.live.UnavailableException;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.learning.internal.model.Entry;
import org.fovea.learning.internal.model.ModelFile;
import org.fovea.learning.internal.model.ModelReader;
import org.fovea.learning.internal.model.Versions;
import org.fovea.learning.internal.table.Refresh;
import org.fovea.learning.internal.table.TableReader;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Follows the bundles that offer models, and the clocks of periodic tables. One thread acts; any may tell or ask. */
public final class Upkeep implements HealthCheck {
    private static final Logger LOG = LoggerFactory.getLogger(Upkeep.class);
    private static final String WHO = "fovea";

    private final Registry registry;
    private final ModelLog log;
    private final Supplier<List<Model>> services;

    /** The names of the services' stand-ins. */
    private final Set<String> taken = new TreeSet<>();

    private final Map<Document, Periodic> tables = new HashMap<>();
    private final Map<String, String> faults = new ConcurrentSkipListMap<>();
    private boolean retry;

    private record Periodic(ModelFile table, @Nullable Refresh refresh, long due) {}

    public Upkeep(Registry registry, ModelLog log, Supplier<List<Model>> services) {
        this.registry = registry;
        this.log = log;
        this.services = services;
    }

    /** What has to wait is done by a later call. */
    public void tick() {
        try {
            followServices();
            refreshTables();
        } catch (UnavailableException e) {
            LOG.debug("a change of models must wait: {}", e.getMessage());
        }
    }

    private void followServices() {
        if (retry) {
            // A tick late, by when a start that just missed the service has given up.
            log.retry();
            retry = false;
        }
        Map<String, Model> present = new LinkedHashMap<>();
        services.get().forEach(service -> present.putIfAbsent(ModelReader.standInName(service), service));
        for (String gone : List.copyOf(taken)) {
            if (!present.containsKey(gone)) {
                attempt(gone, () -> registry.removeFile(gone, WHO));
                taken.remove(gone);
            }
        }
        present.forEach((name, service) -> {
            if (!taken.contains(name)) {
                retry = true;
                attempt(name, () -> registry.offered(service, WHO));
                taken.add(name);
            }
        });
    }

    private void refreshTables() {
        Versions versions = new Versions(registry.changes());
        List<ModelChange> active = versions.names().stream()
                .flatMap(name -> versions.inForce(name).stream())
                .filter(version -> Entry.of(Versions.fileOf(version)).kind().equals(TableReader.CACHED))
                .toList();
        tables.entrySet().removeIf(old -> {
            boolean gone = active.stream().map(Versions::fileOf).noneMatch(old.getKey()::equals);
            if (gone) {
                faults.remove(old.getValue().table().name());
            }
            return gone;
        });
        long now = log.now();
        for (ModelChange version : active) {
            Periodic periodic =
                    tables.computeIfAbsent(Versions.fileOf(version), file -> periodic(file, version.time()));
            Refresh refresh = periodic.refresh();
            if (refresh != null && now >= periodic.due()) {
                attempt(version.name(), () -> registry.refresh(version, periodic.table(), WHO));
                tables.put(Versions.fileOf(version), new Periodic(periodic.table(), refresh, refresh.after(now)));
            }
        }
    }

    private static Periodic periodic(Document file, long since) {
        ModelFile table = ModelFile.read(file);
        Refresh refresh = TableReader.refreshOf(table).orElse(null);
        return new Periodic(table, refresh, refresh == null ? Long.MAX_VALUE : refresh.after(since));
    }

    private void attempt(String subject, Runnable change) {
        try {
            change.run();
            faults.remove(subject);
        } catch (InputException e) {
            LOG.warn("{} is not taken, and what was there stays: {}", subject, e.summary());
            faults.put(subject, e.diagnostics().get(0).code());
        }
    }

    /** A source's own message may hold an address or a password, so only the log has it. */
    @Override
    public List<Finding> check() {
        return faults.entrySet().stream()
                .map(fault -> new Finding(
                        "models",
                        Level.DEGRADED,
                        fault.getKey() + " is not taken (" + fault.getValue() + "); the log says why"))
                .toList();
    }
}
