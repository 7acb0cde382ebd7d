package org.fovea.replay.internal;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.fovea.api.events.Demand;
import org.fovea.api.events.EventDecoder;
import org.fovea.api.events.EventStreamManager;
import org.fovea.api.events.ReadOptions;
import org.fovea.api.events.Recording;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.program.ProgramKind;
import org.fovea.api.replay.CheckRequest;
import org.fovea.api.replay.ProgramFile;
import org.fovea.api.source.Document;
import org.fovea.support.Languages;

/** Sorts the files of a check by what they are. */
final class Checking {
    private static final int HEAD_BYTES = 1 << 16;

    private final List<Path> templates = new ArrayList<>();
    private final List<ProgramFile> programs;
    private final List<Path> events = new ArrayList<>();

    Checking(CheckRequest request, Inputs inputs, Languages languages, List<EventDecoder> decoders) {
        programs = new ArrayList<>(request.programs());
        for (Path file : request.files()) {
            List<ProgramKind> kinds = ProgramKind.ofFile(file.toString());
            if (kinds.isEmpty()) {
                templates.add(file);
                continue;
            }
            Document document = inputs.program(file);
            Optional<ProgramKind> kind = languages.recognize(document);
            if (kind.isEmpty() && decoders.stream().anyMatch(decoder -> decoder.recognizes(head(document)))) {
                events.add(file);
            } else {
                // The likeliest language says best what is wrong with it, or that it is not installed.
                programs.add(new ProgramFile(kind.orElse(kinds.get(0)), file));
            }
        }
    }

    private static String head(Document document) {
        byte[] content = document.content();
        return new String(content, 0, Math.min(content.length, HEAD_BYTES), StandardCharsets.UTF_8)
                .replace("\uFEFF", "")
                .replace("\uFFFD", "")
                .replace("\0", "");
    }

    List<Path> templates() {
        return templates;
    }

    List<ProgramFile> programs() {
        return programs;
    }

    /** Reads each file of events, and gives how many it holds. Throws an InputException for a faulty one. */
    Map<String, Long> countEvents(EventStreamManager streams, Supplier<Knowledge> knowledge) {
        Map<String, Long> counts = new LinkedHashMap<>();
        for (Path file : events) {
            try (Recording recording = streams.open(
                    List.of(file),
                    ReadOptions.DEFAULTS.withDemand(Demand.ALL),
                    knowledge.get().streams())) {
                counts.put(file.toString(), recording.events());
            }
        }
        return counts;
    }
}
