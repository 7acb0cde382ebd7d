package org.fovea.learning.internal.model;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.WeakHashMap;
import org.fovea.api.functions.ModelChange;
import org.fovea.api.model.NaturalOrder;
import org.fovea.api.source.Document;
import org.jspecify.annotations.Nullable;

/**
 * One version in a history of changes.
 *
 * @param since the event time at which it got its status; null if that was before the first event
 */
public record Entry(
        String name,
        int version,
        String kind,
        List<String> features,
        Status status,
        @Nullable Long since) {
    /** A large file takes long to read, and its heading never changes. */
    private static final Map<Document, Entry> HEADINGS = Collections.synchronizedMap(new WeakHashMap<>());

    /** Where a version stands. */
    public enum Status {
        ACTIVE,
        /** It would be active without a higher one. */
        STANDBY,
        WITHDRAWN;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Throws an InputException. */
    public static Entry of(Document file) {
        return HEADINGS.computeIfAbsent(file, first -> {
            ModelFile model = ModelFile.read(file);
            return new Entry(model.name(), model.version(), model.kind(), model.features(), Status.STANDBY, null);
        });
    }

    /** By name, and the highest version first. */
    public static List<Entry> all(List<ModelChange> changes) {
        Map<String, NavigableMap<Integer, Entry>> byName = new TreeMap<>(NaturalOrder::compare);
        for (ModelChange change : changes) {
            NavigableMap<Integer, Entry> versions =
                    byName.computeIfAbsent(change.name(), name -> new TreeMap<>(Comparator.<Integer>reverseOrder()));
            Long time = change.time() == ModelChange.ALWAYS ? null : change.time();
            Document file = change.file();
            if (file == null) {
                versions.computeIfPresent(change.version(), (version, gone) -> gone.with(Status.WITHDRAWN, time));
            } else {
                versions.put(change.version(), of(file).with(Status.STANDBY, time));
            }
            Status next = Status.ACTIVE;
            for (Map.Entry<Integer, Entry> version : versions.entrySet()) {
                Entry entry = version.getValue();
                if (entry.status != Status.WITHDRAWN) {
                    version.setValue(entry.status == next ? entry : entry.with(next, time));
                    next = Status.STANDBY;
                }
            }
        }
        return byName.values().stream()
                .flatMap(versions -> versions.values().stream())
                .toList();
    }

    private Entry with(Status other, @Nullable Long time) {
        return new Entry(name, version, kind, features, other, time);
    }
}
