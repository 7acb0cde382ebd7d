package org.fovea.streams.internal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.fovea.api.events.EventBatch;
import org.fovea.api.events.Progress;
import org.fovea.api.events.ReadOptions;
import org.fovea.api.events.Recording;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.model.Times;
import org.fovea.streams.internal.read.RecordingReader;

/** Reads inputs into lines such as {@code 10 a?power 1.5}. */
public final class Events {
    static final Catalog PLANT = new Catalog("t:a?power", "t:b?power", "t:zoë?power");
    static final Catalog PORTS =
            new Catalog("n:r1_e0?sent", "n:r1_e0?received", "n:r1_e0?state", "n:x?sent", "m:x?sent");

    private Events() {}

    static List<String> read(StreamCatalog catalog, ReadOptions options, Path... inputs) {
        try (Recording recording = open(catalog, options, inputs)) {
            return lines(recording, catalog);
        }
    }

    static Recording open(StreamCatalog catalog, ReadOptions options, Path... inputs) {
        return RecordingReader.read(
                List.of(inputs), InputStream.nullInputStream(), options, catalog, List.of(), Progress.NONE);
    }

    static List<String> lines(Recording recording, StreamCatalog catalog) {
        List<String> lines = new ArrayList<>();
        for (EventBatch batch = recording.next(); batch != null; batch = recording.next()) {
            for (int i = 0; i < batch.size(); i++) {
                int stream = batch.stream(i);
                lines.add(Times.format(batch.time(i)) + " "
                        + catalog.node(stream).substring(2) + "?" + catalog.measurement(stream) + " "
                        + (batch.payload(i) == null ? batch.value(i) : batch.payload(i)));
            }
        }
        return lines;
    }

    /** In the text, ¶ ends a line. */
    static Path write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text.replace('¶', '\n'));
    }
}
