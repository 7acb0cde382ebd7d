package org.fovea.eml.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;
import org.fovea.api.eml.EmlLibrary;
import org.fovea.api.events.ReadOptions;
import org.fovea.api.functions.FunctionLibrary;
import org.fovea.api.processing.ProcessingSettings;
import org.fovea.api.program.ProgramKind;
import org.fovea.api.replay.ProgramFile;
import org.fovea.api.replay.ReplayRequest;
import org.fovea.api.results.RunSummary;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.template.TemplateOptions;
import org.fovea.eml.internal.program.EmlLanguage;
import org.fovea.eml.internal.program.ObservationDecoder;
import org.fovea.eml.internal.spatial.SpatialLibrary;
import org.fovea.knowledge.internal.remote.JenaKnowledgeClient;
import org.fovea.live.internal.Rig;
import org.fovea.live.internal.run.Managers;
import org.fovea.replay.internal.FileReplay;
import org.fovea.results.internal.JsonResultFiles;

/** A replay of files through documents, in their order of arrival, as {@code fovea run --eml} makes it. */
final class Run {
    static final ObjectMapper JSON = new ObjectMapper();
    static final Managers PARTS = Rig.managers(
            true,
            Rig.windowFunctionsOnly(),
            List.of(new EmlLanguage(List.of(new SpatialLibrary()))),
            List.of(new ObservationDecoder()));

    private final Path folder;
    private final List<ProgramFile> documents = new ArrayList<>();
    private final List<Path> events = new ArrayList<>();
    private final List<Path> knowledge = new ArrayList<>();
    private final List<Path> templates = new ArrayList<>();
    private final List<EmlLibrary> libraries = new ArrayList<>(List.of(new SpatialLibrary()));
    private final List<FunctionLibrary> functions = new ArrayList<>(Rig.windowFunctionsOnly());
    private Map<String, String> parameters = Map.of();
    private Long from;
    private Long until;
    private int files;

    Run(Path folder) {
        this.folder = folder;
    }

    Run document(String xml) {
        return document(write(".xml", xml));
    }

    Run document(Path file) {
        documents.add(new ProgramFile(ProgramKind.EML, file));
        return this;
    }

    /** A file for each. */
    Run observations(String... xml) {
        List.of(xml).forEach(each -> events.add(write(".xml", each)));
        return this;
    }

    Run events(Path... more) {
        events.addAll(List.of(more));
        return this;
    }

    /** Readings of the node {@code n}, each as seconds, a measurement and a value with spaces between them. */
    Run readings(String... rows) {
        StringBuilder csv = new StringBuilder("node,time,measurement,value\n");
        List.of(rows)
                .forEach(row -> csv.append("n,").append(row.replace(' ', ',')).append('\n'));
        return events(write(".csv", csv.toString()));
    }

    /** One each second, from 1 on. */
    Run values(int... values) {
        return readings(IntStream.range(0, values.length)
                .mapToObj(i -> (i + 1) + " x " + values[i])
                .toArray(String[]::new));
    }

    Run knowledge(String turtle) {
        knowledge.add(write(".ttl", turtle));
        return this;
    }

    Run template(String sptl) {
        templates.add(write(".sptl", sptl));
        return this;
    }

    Run between(long fromSeconds, long untilSeconds) {
        from = fromSeconds * 1000;
        until = untilSeconds * 1000;
        return this;
    }

    Run set(String name, String value) {
        parameters = Map.of(name, value);
        return this;
    }

    Run with(EmlLibrary library) {
        libraries.add(library);
        return this;
    }

    Run with(FunctionLibrary library) {
        functions.add(library);
        return this;
    }

    RunSummary summary() {
        ReplayRequest request = new ReplayRequest(
                templates,
                knowledge,
                events,
                folder.resolve("out"),
                ReadOptions.DEFAULTS.withArrivalOrder(true),
                new TemplateOptions(parameters, TemplateOptions.AUTO),
                ProcessingSettings.DEFAULTS);
        return new FileReplay(
                        PARTS.knowledge(),
                        new JenaKnowledgeClient(),
                        PARTS.templates(),
                        PARTS.streams(),
                        PARTS.processing(),
                        new JsonResultFiles(),
                        List.of(new EmlLanguage(libraries)),
                        functions,
                        null)
                .run(request.withPrograms(documents).between(from, until), output -> {});
    }

    /** The lines of matches.jsonl, of a run that has no problems. */
    List<JsonNode> matches() {
        assertThat(summary().problems()).isEmpty();
        return log("matches.jsonl");
    }

    /** Of the last run. */
    List<JsonNode> log(String name) {
        try {
            return JSON.readerFor(JsonNode.class)
                    .<JsonNode>readValues(Files.readString(folder.resolve("out").resolve(name)))
                    .readAll();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Each match as these fields, with spaces between them. Causes are shown by their values as reported. */
    List<String> show(String... fields) {
        return matches().stream()
                .map(match -> String.join(
                        " ",
                        List.of(fields).stream()
                                .map(field -> show(match, field))
                                .toList()))
                .toList();
    }

    private static String show(JsonNode match, String field) {
        if (!field.equals("causes")) {
            return match.at("/" + field).asText();
        }
        return StreamSupport.stream(match.get("causes").spliterator(), false)
                .map(cause -> cause.path(cause.has("reportedValue") ? "reportedValue" : "value")
                        .asText())
                .toList()
                .toString();
    }

    /** The first mistake of a run that is refused. */
    Diagnostic refusal() {
        if (events.isEmpty()) {
            values(1);
        }
        InputException refusal = catchThrowableOfType(InputException.class, this::summary);
        assertThat(refusal).as("the refusal").isNotNull();
        return refusal.diagnostics().get(0);
    }

    private Path write(String ending, String text) {
        try {
            return Files.writeString(folder.resolve("file" + ++files + ending), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
