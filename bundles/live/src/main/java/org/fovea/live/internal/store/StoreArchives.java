package org.fovea.live.internal.store;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.fovea.api.events.EventBatch;
import org.fovea.api.functions.ModelChange;
import org.fovea.api.live.Archives;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.json.EventLines;
import org.osgi.service.component.annotations.Component;

/** Reads a store beside a running server, which SQLite's write-ahead log allows. */
@Component
public final class StoreArchives implements Archives {
    @Override
    public void copyStore(Path home, Path target) {
        reading(
                home.resolve(STORE),
                sql -> sql.update("VACUUM INTO ?", target.toAbsolutePath().toString()));
    }

    @Override
    public void verify(Path store) {
        reading(store, sql -> {
            String verdict = sql.first("PRAGMA integrity_check(1)", row -> row.getString(1))
                    .orElseThrow();
            if (!verdict.equals("ok")) {
                throw unreadable(store, verdict);
            }
            return StateTable.snapshot(sql);
        });
    }

    @Override
    public List<KnowledgeVersion> knowledge(Path home, TimeFrame span) {
        return reading(home.resolve(STORE), sql -> {
            sql.execute("BEGIN");
            return KnowledgeTable.versions(sql, span);
        });
    }

    @Override
    public List<ModelChange> models(Path home, TimeFrame span) {
        return reading(home.resolve(STORE), sql -> {
            sql.execute("BEGIN");
            return ModelTable.within(sql, span);
        });
    }

    @Override
    public long exportEvents(Path home, TimeFrame span, OutputStream out) throws IOException {
        try {
            return reading(home.resolve(STORE), sql -> {
                sql.execute("BEGIN");
                List<StreamNumbers.Name> names = StreamNumbers.names(sql);
                AtomicLong written = new AtomicLong();
                try (EventLines lines = new EventLines(
                        out,
                        stream -> "<" + names.get(stream).node() + ">",
                        stream -> names.get(stream).measurement())) {
                    Journal.visit(sql, span, events -> written.addAndGet(export(events, span, lines)));
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
                return written.get();
            });
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private static int export(EventBatch events, TimeFrame span, EventLines lines) {
        int written = 0;
        try {
            for (int i = 0; i < events.size(); i++) {
                if (events.time(i) >= span.start() && events.time(i) < span.end()) {
                    lines.write(events, i, 0);
                    written++;
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return written;
    }

    private static <T> T reading(Path store, Function<Sql, T> work) {
        if (!Files.isRegularFile(store)) {
            throw new InputException(
                    SourcePosition.of(store.toString()), "not-a-store", "no such file; no server has run in this home");
        }
        try (Sql sql = Database.connect(store, true)) {
            Schema.check(sql, store);
            return work.apply(sql);
        } catch (StoreException e) {
            throw unreadable(store, String.valueOf(e.getMessage()));
        }
    }

    private static InputException unreadable(Path store, String why) {
        return new InputException(
                SourcePosition.of(store.toString()), "unreadable-store", "cannot be read or copied: " + why);
    }
}
