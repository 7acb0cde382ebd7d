package org.fovea.streams.internal;

import java.nio.file.Path;
import java.util.List;
import org.fovea.api.events.EventStreamManager;
import org.fovea.api.events.History;
import org.fovea.api.events.MessageReader;
import org.fovea.api.events.Progress;
import org.fovea.api.events.ReadOptions;
import org.fovea.api.events.Recording;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.streams.internal.history.SegmentedHistory;
import org.fovea.streams.internal.message.Messages;
import org.fovea.streams.internal.read.RecordingReader;
import org.osgi.service.component.annotations.Component;

/** Reads recordings from this machine's files, and keeps history in its memory. */
@Component
public final class LocalEventStreamManager implements EventStreamManager {
    @Override
    public Recording open(List<Path> inputs, ReadOptions options, StreamCatalog streams, Progress progress) {
        return RecordingReader.read(inputs, System.in, options, streams, progress);
    }

    @Override
    public History newHistory(StreamCatalog streams) {
        return new SegmentedHistory(streams.size());
    }

    @Override
    public MessageReader messageReader(StreamCatalog streams) {
        return new Messages(streams);
    }
}
