package org.fovea.streams.internal.read;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import org.fovea.api.events.EventDecoder;
import org.fovea.api.events.Progress;
import org.fovea.api.events.ReadOptions;
import org.fovea.api.events.Recording;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.source.InputException;

/** Reads files into a recording, again if the first reading shows that it misread something. */
public final class RecordingReader {
    private RecordingReader() {}

    public static Recording read(
            List<Path> paths,
            InputStream standardInput,
            ReadOptions options,
            StreamCatalog streams,
            List<EventDecoder> decoders,
            Progress progress) {
        Findings findings = new Findings();
        StreamNames names = new StreamNames(streams, options, findings);
        try (Inputs inputs = new Inputs(options, decoders)) {
            paths.forEach(path -> inputs.add(path, standardInput));
            while (true) {
                try (Reading reading = new Reading(options, names, findings, decoders, progress)) {
                    inputs.sources().forEach(reading::read);
                    if (!findings.mustReadAgain()) {
                        return reading.finish();
                    }
                } catch (InputException fault) {
                    if (!findings.mustReadAgain()) {
                        throw fault;
                    }
                }
            }
        }
    }
}
