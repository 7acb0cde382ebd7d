package org.fovea.api.events;

import java.nio.file.Path;
import java.util.List;
import org.fovea.api.knowledge.StreamCatalog;

/** Service: brings events in and remembers them. Any thread. */
public interface EventStreamManager {
    /**
     * Reads recorded events whole, so that a faulty file is refused before anything runs. The files need no order.
     * Throws an InputException that names file, line and cause.
     *
     * @param inputs files, folders, or {@code -} for standard input
     */
    Recording open(List<Path> inputs, ReadOptions options, StreamCatalog streams, Progress progress);

    default Recording open(List<Path> inputs, ReadOptions options, StreamCatalog streams) {
        return open(inputs, options, streams, Progress.NONE);
    }

    History newHistory(StreamCatalog streams);

    MessageReader messageReader(StreamCatalog streams, Demand demand);

    default MessageReader messageReader(StreamCatalog streams) {
        return messageReader(streams, Demand.NONE);
    }

    /** The further formats that it reads. */
    List<EventDecoder> decoders();
}
