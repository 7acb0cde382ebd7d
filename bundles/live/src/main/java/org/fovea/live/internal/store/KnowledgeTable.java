package org.fovea.live.internal.store;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.fovea.api.live.Archives;
import org.fovea.api.live.Deployments;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.source.Document;
import org.fovea.live.internal.format.Setup;
import org.jspecify.annotations.Nullable;

/** The changes of the knowledge with their event times, for as long as the journal has events that they bear on. */
public final class KnowledgeTable {
    private KnowledgeTable() {}

    private record Change(long since, String name, @Nullable String content) {}

    /** Notes the parts in which two setups differ. */
    public static void record(Sql sql, Setup before, Setup after, long watermark) {
        Set<String> names = new TreeSet<>(before.knowledge().keySet());
        names.addAll(after.knowledge().keySet());
        for (String name : names) {
            Deployments.Part part = after.knowledge().get(name);
            if (!Objects.equals(part, before.knowledge().get(name))) {
                sql.update(
                        "INSERT INTO knowledge (since, name, content) VALUES (?, ?, ?)",
                        watermark,
                        name,
                        part == null ? null : part.version());
            }
        }
    }

    /** The hashes of all the contents that it names. */
    static List<String> contents(Sql sql) {
        return sql.list("SELECT content FROM knowledge WHERE content IS NOT NULL", row -> row.getString(1));
    }

    /** The version in force at the start of a span, and then one for each change within it. */
    static List<Archives.KnowledgeVersion> versions(Sql sql, TimeFrame span) {
        List<Change> changes = sql.list(
                "SELECT since, name, content FROM knowledge WHERE since < ? ORDER BY number",
                row -> new Change(row.getLong(1), row.getString(2), row.getString(3)),
                span.end());
        Map<String, Change> parts = new TreeMap<>();
        Map<Change, Document> documents = new HashMap<>();
        List<Archives.KnowledgeVersion> versions = new ArrayList<>();
        long since = span.start();
        for (Change change : changes) {
            if (change.since() > span.start()) {
                versions.add(version(sql, since, parts.values(), documents));
                since = change.since();
            }
            parts.put(change.name(), change);
        }
        versions.add(version(sql, since, parts.values(), documents));
        return versions;
    }

    private static Archives.KnowledgeVersion version(
            Sql sql, long since, Collection<Change> parts, Map<Change, Document> documents) {
        List<Document> present = new ArrayList<>();
        for (Change part : parts) {
            String content = part.content();
            if (content != null) {
                present.add(documents.computeIfAbsent(
                        part,
                        first -> StateTable.document(sql, part.name(), content).orElseThrow()));
            }
        }
        return new Archives.KnowledgeVersion(since, List.copyOf(present));
    }

    /** Drops what was replaced before the oldest event. Its content goes with the next snapshot. */
    static int prune(Sql sql) {
        return sql.update("""
                DELETE FROM knowledge AS old WHERE EXISTS (
                  SELECT 1 FROM knowledge AS later WHERE later.name = old.name AND later.number > old.number
                  AND NOT EXISTS (SELECT 1 FROM journal WHERE earliest < later.since))""");
    }
}
