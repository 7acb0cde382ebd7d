package org.fovea.live.internal.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Function;
import org.fovea.api.live.UnavailableException;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;

/** The store's file. Writers take turns, and a write is on disk when it returns. Readers wait for no writer. */
public final class Database implements AutoCloseable {
    private static final int IDLE_READERS = 4;
    private static final int BUSY_MILLIS = 30_000;
    private static final int WAL_BYTES_KEPT = 32 << 20;
    private static final Duration FAULT_SHOWN = Duration.ofSeconds(15);

    private final Path file;
    private final ReentrantLock writing = new ReentrantLock(true);
    private final Sql writer;
    private final Deque<Sql> readers = new ArrayDeque<>();
    private volatile boolean closed;
    private volatile @Nullable Fault fault;

    private record Fault(String message, long at) {}

    /** Makes the store if there is none. Throws an InputException if the file is something else. */
    public Database(Path file) {
        this.file = file;
        try {
            Files.createDirectories(Objects.requireNonNull(file.getParent()));
        } catch (IOException e) {
            throw InputException.unwritable(file, e);
        }
        this.writer = connect(file, false);
        try {
            write(Schema::createIfEmpty);
            Schema.check(writer, file);
        } catch (RuntimeException e) {
            writer.close();
            throw e;
        }
    }

    static Sql connect(Path file, boolean readOnly) {
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout(BUSY_MILLIS);
        config.setReadOnly(readOnly);
        config.setGetGeneratedKeys(false);
        if (!readOnly) {
            config.setJournalMode(SQLiteConfig.JournalMode.WAL);
            config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
            config.setJournalSizeLimit(WAL_BYTES_KEPT);
        }
        try {
            // As a URI, so that a question mark in a folder's name is not read as the start of options.
            return new Sql(config.createConnection(
                    "jdbc:sqlite:" + file.toAbsolutePath().toUri()));
        } catch (SQLException e) {
            throw new InputException(
                    SourcePosition.of(file.toString()),
                    "unreadable-store",
                    "cannot be opened as a store: " + e.getMessage());
        }
    }

    public void write(Consumer<Sql> work) {
        change(sql -> {
            work.accept(sql);
            return true;
        });
    }

    /** One transaction. Throws an UnavailableException if the disk does not take it. */
    public <T> T change(Function<Sql, T> work) {
        writing.lock();
        try {
            requireOpen();
            if (fault == null) {
                return transaction(work);
            }
            long changes = writer.number("SELECT total_changes()");
            T result = transaction(work);
            // One that wrote nothing proves nothing.
            if (writer.number("SELECT total_changes()") > changes) {
                fault = null;
            }
            return result;
        } catch (StoreException e) {
            if (!e.isDiskFault()) {
                throw e;
            }
            Fault latest = new Fault("the store cannot be written: " + e.getMessage(), System.nanoTime());
            fault = latest;
            throw new UnavailableException(UnavailableException.Cause.NO_SPACE, latest.message());
        } finally {
            writing.unlock();
        }
    }

    private <T> T transaction(Function<Sql, T> work) {
        writer.update("BEGIN IMMEDIATE");
        try {
            T result = work.apply(writer);
            writer.update("COMMIT");
            return result;
        } catch (RuntimeException | Error e) {
            try {
                writer.execute("ROLLBACK");
            } catch (StoreException alreadyRolledBack) {
                e.addSuppressed(alreadyRolledBack);
            }
            throw e;
        }
    }

    /** Why a write failed just now, if one did. */
    public @Nullable String recentFault() {
        Fault latest = fault;
        return latest != null && System.nanoTime() - latest.at() < FAULT_SHOWN.toNanos() ? latest.message() : null;
    }

    /** Each query sees all that was written before it. */
    public <T> T read(Function<Sql, T> work) {
        Sql reader = borrow();
        try {
            return work.apply(reader);
        } finally {
            giveBack(reader);
        }
    }

    /** What the file holds, without the pages that are free for reuse. */
    public long bytes() {
        return read(sql -> (sql.number("PRAGMA page_count") - sql.number("PRAGMA freelist_count"))
                * sql.number("PRAGMA page_size"));
    }

    /** Whether this much more can be written, to the disk's free space and the file's own. */
    public boolean hasRoom(long bytes) {
        long free = file.toFile().getUsableSpace();
        // The write-ahead log is a file of its own, and cannot use the store's free pages.
        return free >= bytes
                || (free >= bytes / 2
                        && free + read(sql -> sql.number("PRAGMA freelist_count") * sql.number("PRAGMA page_size"))
                                >= bytes);
    }

    private synchronized Sql borrow() {
        requireOpen();
        return readers.isEmpty() ? connect(file, true) : readers.pop();
    }

    private synchronized void giveBack(Sql reader) {
        if (closed || readers.size() == IDLE_READERS) {
            reader.close();
        } else {
            readers.push(reader);
        }
    }

    public void requireOpen() {
        if (closed) {
            throw new UnavailableException(UnavailableException.Cause.AWAY, "the runtime has stopped");
        }
    }

    @Override
    public void close() {
        writing.lock();
        try {
            synchronized (this) {
                closed = true;
                readers.forEach(Sql::close);
                readers.clear();
            }
            writer.close();
        } finally {
            writing.unlock();
        }
    }
}
