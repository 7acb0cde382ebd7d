package org.fovea.streams.internal;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import org.fovea.api.events.Demand;
import org.fovea.api.events.EventDecoder;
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
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** Reads recordings from this machine's files, and keeps history in its memory. */
@Component
public final class LocalEventStreamManager implements EventStreamManager {
    private final List<EventDecoder> decoders;

    /** One that reads CSV and JSON alone. */
    public LocalEventStreamManager() {
        this(List.of());
    }

    @Activate
    public LocalEventStreamManager(
            @Reference(name = "decoders", policyOption = ReferencePolicyOption.GREEDY) List<EventDecoder> decoders) {
        this.decoders = decoders.stream()
                .sorted(Comparator.comparing(decoder -> decoder.getClass().getName()))
                .toList();
    }

    @Override
    public Recording open(List<Path> inputs, ReadOptions options, StreamCatalog streams, Progress progress) {
        return RecordingReader.read(inputs, System.in, options, streams, decoders, progress);
    }

    @Override
    public History newHistory(StreamCatalog streams) {
        return new SegmentedHistory(streams.size());
    }

    @Override
    public MessageReader messageReader(StreamCatalog streams, Demand demand) {
        return new Messages(streams, demand, decoders);
    }

    @Override
    public List<EventDecoder> decoders() {
        return decoders;
    }
}
