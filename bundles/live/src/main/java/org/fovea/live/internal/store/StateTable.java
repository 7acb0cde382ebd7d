package org.fovea.live.internal.store;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.fovea.api.processing.ProcessingState;
import org.fovea.api.source.Document;
import org.fovea.live.internal.format.Setup;
import org.fovea.live.internal.format.SetupFormat;
import org.fovea.live.internal.format.Snapshot;
import org.fovea.live.internal.format.SnapshotFormat;

/** The one snapshot, the setup that goes with it, and the watermark up to which the output is stored. */
public final class StateTable {
    /** SQLite takes no value above a gigabyte, so bytes are stored in pieces. */
    private static final int PIECE = 8 << 20;

    private static final String SNAPSHOT = "snapshot";
    private static final String SETUP = "setup";

    private StateTable() {}

    public static Optional<Snapshot> snapshot(Sql sql) {
        return bytes(sql, SNAPSHOT).map(SnapshotFormat::read);
    }

    public static Setup setup(Sql sql) {
        return bytes(sql, SETUP).map(SetupFormat::read).orElse(Setup.EMPTY);
    }

    /** Drops the documents that are no longer named. */
    public static void save(Sql sql, byte[] snapshot, Setup setup) {
        put(sql, SNAPSHOT, snapshot);
        put(sql, SETUP, SetupFormat.write(setup));
        Set<String> named = new HashSet<>(setup.contents());
        named.addAll(List.of(SNAPSHOT, SETUP));
        named.addAll(KnowledgeTable.contents(sql));
        named.addAll(ModelTable.contents(sql));
        sql.list("SELECT name FROM contents WHERE piece = 0", row -> row.getString(1)).stream()
                .filter(name -> !named.contains(name))
                .forEach(name -> remove(sql, name));
    }

    public static void add(Sql sql, Document document) {
        put(sql, document.sha256(), document.content());
    }

    public static Optional<Document> document(Sql sql, String name, String sha256) {
        return bytes(sql, sha256).map(content -> new Document(name, content));
    }

    public static List<Document> knowledge(Sql sql, Setup setup) {
        return setup.knowledge().values().stream()
                .map(part -> document(sql, part.name(), part.version()).orElseThrow())
                .toList();
    }

    public static long told(Sql sql) {
        return sql.first("SELECT told FROM progress", row -> row.getLong(1)).orElse(ProcessingState.NOT_STARTED);
    }

    public static void setTold(Sql sql, long watermark) {
        sql.update("INSERT OR REPLACE INTO progress (rowid, told) VALUES (1, ?)", watermark);
    }

    private static void put(Sql sql, String name, byte[] bytes) {
        remove(sql, name);
        for (int piece = 0; piece <= bytes.length / PIECE; piece++) {
            int from = piece * PIECE;
            sql.update(
                    "INSERT INTO contents VALUES (?, ?, ?)",
                    name,
                    piece,
                    Arrays.copyOfRange(bytes, from, from + Math.min(PIECE, bytes.length - from)));
        }
    }

    private static void remove(Sql sql, String name) {
        sql.update("DELETE FROM contents WHERE name = ?", name);
    }

    private static Optional<byte[]> bytes(Sql sql, String name) {
        List<byte[]> pieces = sql.list(
                "SELECT bytes FROM contents WHERE name = ? ORDER BY piece",
                row -> Objects.requireNonNullElse(row.getBytes(1), new byte[0]),
                name);
        ByteBuffer whole = ByteBuffer.allocate(
                pieces.stream().mapToInt(piece -> piece.length).sum());
        pieces.forEach(whole::put);
        return pieces.isEmpty() ? Optional.empty() : Optional.of(whole.array());
    }
}
