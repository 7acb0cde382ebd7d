package org.fovea.server.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.fovea.api.functions.ModelChange;
import org.fovea.api.source.Document;

/** How a server's models and tables changed, as files that {@code fovea run} reads. */
record ModelHistory(List<Step> steps) {
    private record Step(String option, long time, Path file) {}

    static ModelHistory export(List<ModelChange> changes, Path folder) throws IOException {
        Map<String, Path> written = new HashMap<>();
        List<Step> steps = new ArrayList<>();
        for (ModelChange change : changes) {
            String name = change.name() + "-" + change.version() + ".json";
            Document document = change.file();
            if (document != null) {
                Path file = Files.createDirectories(folder).resolve(name);
                // Names that differ only in case are one on some file systems.
                while (Files.exists(file) && !file.equals(written.get(name))) {
                    file = file.resolveSibling("_" + file.getFileName());
                }
                written.put(name, Files.write(file, document.content()));
            }
            Path file = written.get(name);
            if (file != null) {
                steps.add(new Step(document == null ? "--withdraw-at" : "--stored-at", change.time(), file));
            }
        }
        return new ModelHistory(List.copyOf(steps));
    }

    /** The options of {@code fovea run}, each with its values, and the files as they are spelt. */
    List<List<String>> options(Function<Path, String> spelling) {
        return steps.stream()
                .map(step -> List.of(
                        step.option(),
                        step.time() == ModelChange.ALWAYS
                                ? "start"
                                : Instant.ofEpochMilli(step.time()).toString(),
                        spelling.apply(step.file())))
                .toList();
    }
}
