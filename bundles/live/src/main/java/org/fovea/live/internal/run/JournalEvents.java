package org.fovea.live.internal.run;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.fovea.api.events.EventBatch;
import org.fovea.api.functions.Models;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.live.Intake;
import org.fovea.api.live.StoredEvents;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.processing.ProcessingSettings;
import org.fovea.api.program.CompiledProgram;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.live.internal.shared.Core;
import org.fovea.live.internal.shared.Streams;
import org.fovea.live.internal.store.JournalTail;
import org.fovea.live.internal.store.SetAsideTable;
import org.jspecify.annotations.Nullable;

/** Reads events back from the journal, in the order in which processing sees them. */
public final class JournalEvents implements StoredEvents {
    private final Core core;

    public JournalEvents(Core core) {
        this.core = core;
    }

    @Override
    public Extract read(TimeFrame wanted, @Nullable String node, int most) {
        Extract all = readAll(core.awaitStreams(), wanted, node, most);
        return new Extract(
                all.knowledge(), all.span(), all.shortened(), all.events().readings());
    }

    @Override
    public Extract readAll(TimeFrame wanted, int most) {
        return readAll(core.awaitStreams(), wanted, null, most);
    }

    Extract readAll(Streams streams, TimeFrame wanted, @Nullable String node, int most) {
        long end = Math.max(
                wanted.start(), Math.min(wanted.end(), core.flow().end().watermark()));
        TimeFrame span = new TimeFrame(wanted.start(), end);
        JournalTail tail = core.database().read(sql -> JournalTail.read(sql, span, most, numbering(streams, node)));
        Pending sorter = new Pending();
        tail.batches().forEach(sorter::add);
        EventBatch sorted = sorter.take(end, Integer.MAX_VALUE);
        return new Extract(
                streams.knowledge(),
                new TimeFrame(tail.completeFrom(), end),
                tail.completeFrom() > span.start(),
                sorted.slice(sorted.indexOf(tail.completeFrom()), sorted.size()));
    }

    @Override
    public Models models() {
        return core.board().models();
    }

    @Override
    public Knowledge knowledge() {
        return core.awaitStreams().knowledge();
    }

    @Override
    public List<ScenarioTemplate> templates() {
        return core.awaitStreams().templates();
    }

    @Override
    public List<CompiledProgram> programs() {
        return core.awaitStreams().programs();
    }

    @Override
    public ProcessingSettings settings() {
        return core.settings().processing();
    }

    @Override
    public List<Intake.SetAside> newestSetAside(int limit) {
        return core.database().read(sql -> SetAsideTable.read(sql, SetAsideTable.last(sql) - limit, limit));
    }

    private static IntUnaryOperator numbering(Streams streams, @Nullable String node) {
        if (node == null) {
            return streams.numbers()::inCatalog;
        }
        BitSet own = new BitSet();
        streams.catalog()
                .resolve(node)
                .forEach(meant -> streams.catalog().streamsOf(meant).forEach(own::set));
        return stored -> {
            int stream = streams.numbers().inCatalog(stored);
            return stream != StreamCatalog.NONE && own.get(stream) ? stream : StreamCatalog.NONE;
        };
    }
}
