package org.fovea.live.internal.output;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.fovea.api.live.OutputStore;
import org.fovea.api.results.Output;
import org.fovea.api.results.OutputFormat;
import org.fovea.live.internal.shared.Core;
import org.fovea.live.internal.shared.Signal;
import org.fovea.live.internal.store.OutputTable;
import org.fovea.live.internal.store.SituationTable;
import org.fovea.live.internal.store.Sql;
import org.jspecify.annotations.Nullable;

/** The logs in the store. */
public final class StoredOutput implements OutputStore {
    private final Core core;
    private final Signal grown = new Signal();
    private volatile long last;
    private volatile boolean closed;

    public StoredOutput(Core core) {
        this.core = core;
        this.last = core.database().read(OutputTable::last);
    }

    /** Stores output, all or none, in one transaction with whatever else goes with it. */
    public synchronized void append(List<? extends Output> outputs, OutputFormat format, Consumer<Sql> alongside) {
        List<OutputFormat.@Nullable Line> lines = new ArrayList<>();
        outputs.forEach(output -> lines.add(format.line(output)));
        Instant now = core.clock().instant();
        last = core.database().change(sql -> {
            alongside.accept(sql);
            for (int i = 0; i < outputs.size(); i++) {
                OutputFormat.Line line = lines.get(i);
                if (line != null) {
                    OutputTable.add(sql, outputs.get(i), line, now);
                    SituationTable.follow(sql, outputs.get(i));
                }
            }
            return OutputTable.last(sql);
        });
        lines.stream().filter(Objects::nonNull).forEach(line -> core.tally().wrote(line.log()));
        for (Output output : outputs) {
            if (output instanceof Output.Problem problem) {
                core.tally().failed(problem);
            } else if (output instanceof Output.Warned warned) {
                core.tally().warned(warned.warning());
            }
        }
        grown.changed();
    }

    synchronized void add(Consumer<Sql> lines) {
        last = core.database().change(sql -> {
            lines.accept(sql);
            return OutputTable.last(sql);
        });
        grown.changed();
    }

    @Override
    public List<Entry> read(long after, Filter filter, int limit) {
        return core.database().read(sql -> OutputTable.read(sql, after, filter, limit));
    }

    @Override
    public long last() {
        return last;
    }

    @Override
    public long await(long after, Duration timeout) throws InterruptedException {
        grown.await(() -> closed || last > after, timeout);
        core.database().requireOpen();
        return last;
    }

    @Override
    public long delivered(String receiver) {
        return core.database().read(sql -> OutputTable.delivered(sql, receiver));
    }

    @Override
    public void markDelivered(String receiver, long number) {
        core.database().write(sql -> OutputTable.markDelivered(sql, receiver, number));
    }

    /** Wakes those who wait. Call after closing the database. */
    public void close() {
        closed = true;
        grown.changed();
    }
}
