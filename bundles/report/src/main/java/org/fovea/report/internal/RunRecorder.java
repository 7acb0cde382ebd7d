package org.fovea.report.internal;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import org.fovea.api.events.EventBatch;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.model.Times;
import org.fovea.api.report.Reports;
import org.fovea.api.results.Output;
import org.fovea.api.results.OutputFormat;
import org.fovea.api.source.SourceFile;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.report.internal.json.Json;
import org.fovea.report.internal.map.NodeMap;
import org.fovea.report.internal.sample.Columns;
import org.fovea.report.internal.sample.Examined;
import org.fovea.report.internal.sample.Logs;
import org.fovea.report.internal.sample.Notes;
import org.fovea.report.internal.sample.ProgramLines;
import org.fovea.report.internal.sample.Readings;
import org.fovea.report.internal.sample.Truth;

/** Samples a run as it goes by, and gives it as the front end's {@code RunData}. */
final class RunRecorder implements Reports.Recorder {
    private static final int VERSION = 1;
    private static final int MOST_PROBLEMS = 20;

    /** Of a long series of versions, the map is made of the first ones and the newest. */
    private static final int MOST_VIEWS = 8;

    private final OutputFormat format;
    private final Duration history;
    private final Truth truth;
    private final ProgramLines lines;
    private final int mostBytes;
    private final Columns columns = new Columns();
    private final Readings readings = new Readings(columns);
    private final Examined examined = new Examined(columns);
    private final Logs logs = new Logs();
    private final Causes causes = new Causes();
    private final Set<String> templates = new LinkedHashSet<>();
    private final Set<String> programs = new LinkedHashSet<>();
    private final List<Knowledge> views = new ArrayList<>();
    private final Map<SourcePosition, String> problems = new LinkedHashMap<>();
    private long events;
    private long first;
    private long last;

    /** Takes the most bytes that the packed data may have. */
    RunRecorder(OutputFormat format, Duration history, Truth truth, int mostBytes) {
        this.format = format;
        this.history = history;
        this.truth = truth;
        this.lines = new ProgramLines(format);
        this.mostBytes = mostBytes;
    }

    @Override
    public void deployed(List<ScenarioTemplate> deployed) {
        dropLateViews();
        for (ScenarioTemplate template : deployed) {
            deployed(
                    template.name(),
                    template.source(),
                    template.knowledge(),
                    template.processing().lookBack());
        }
    }

    @Override
    public void describe(Knowledge knowledge) {
        dropLateViews();
        views.add(knowledge);
    }

    @Override
    public void running(Collection<String> names) {
        programs.addAll(names);
    }

    private void dropLateViews() {
        views.subList(Math.min(views.size(), MOST_VIEWS), views.size()).clear();
    }

    void deployed(String template, SourceFile source, Knowledge knowledge, Duration lookBack) {
        templates.add(template);
        views.add(knowledge);
        causes.deployed(template, source);
        examined.reachBack(history.plus(lookBack).toMillis());
    }

    @Override
    public void played(EventBatch batch, StreamCatalog catalog) {
        if (batch.size() > 0) {
            first = events == 0 ? batch.time(0) : first;
            last = batch.time(batch.size() - 1);
            events += batch.size();
            lines.reach(first);
            lines.reach(last);
        }
        columns.use(catalog);
        readings.add(batch.readings());
    }

    @Override
    public void examined(TimeFrame span, EventBatch batch) {
        examined.add(span, batch);
    }

    @Override
    public void receive(Output output) {
        if (output instanceof Output.Problem problem && problems.size() < MOST_PROBLEMS) {
            problems.computeIfAbsent(problem.position(), place -> causes.describe(problem));
        }
        if (output instanceof Output.Logged line) {
            lines.add(line);
        }
        logs.add(output);
    }

    @Override
    public String json() {
        logs.settle();
        NodeMap map = new NodeMap(views).choose(NodeMap.MOST_NODES, logs::nodes);
        return Json.text((Json.Part) json -> writeData(json, map));
    }

    @Override
    public void write(Path file) {
        logs.settle();
        NodeMap map = new NodeMap(views);
        int mostNodes = Math.min(NodeMap.MOST_NODES, map.size());
        try {
            byte[] packed = pack(map.choose(mostNodes, logs::nodes));
            // The samples' own limits suffice unless names or values are unusually long and random.
            for (int round = 0; packed.length > mostBytes && (mostNodes > 0 || lines.keepsAny()); round++) {
                readings.coarsen();
                logs.halve();
                truth.halve();
                lines.halve();
                mostNodes = round == 0 ? mostNodes : mostNodes / 2;
                packed = pack(map.choose(mostNodes, logs::nodes));
            }
            ReportPage.write(file, packed);
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write " + file, e);
        }
    }

    private byte[] pack(NodeMap map) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream gzip = new QuickGzip(packed);
                JsonGenerator json = Json.generator(gzip)) {
            writeData(json, map);
        }
        return packed.toByteArray();
    }

    private void writeData(JsonGenerator json, NodeMap map) throws IOException {
        List<String> notes = new ArrayList<>();
        if (map.shown() < map.size()) {
            notes.add(Notes.kept("Nodes", map.shown(), map.size()) + ". Those in situations were kept first.");
        }
        if (map.omittedLinks() > 0) {
            notes.add("Links: " + Notes.count(map.omittedLinks()) + " were left out.");
        }
        List<Output.Result> results = logs.lines(Output.Result.class);
        json.writeStartObject();
        json.writeNumberField("version", VERSION);
        Json.field(json, "map", map);
        Json.field(json, "templates", templates);
        Json.field(json, "programs", programs);
        Json.field(json, "lines", lines);
        Json.field(json, "span", events == 0 ? List.of() : List.of(Times.seconds(first), Times.seconds(last)));
        json.writeObjectFieldStart("funnel");
        json.writeNumberField("events", events);
        json.writeNumberField("indications", logs.indications());
        json.writeNumberField("situations", logs.situations());
        json.writeNumberField("examined", examined.count());
        json.writeEndObject();
        Json.field(json, "readings", readings.tables(map::find, notes));
        writeLines(json, "results", spelled(results));
        Json.field(json, "causes", causes.of(results));
        writeLines(json, "indications", spelled(logs.keptIndications()));
        writeLines(json, "registrations", spelled(logs.lines(Output.Requested.class)));
        writeLines(json, "truth", truth.states());
        Json.field(json, "problems", problems.values());
        logs.note(notes);
        truth.note(notes);
        Json.field(json, "notes", notes);
        json.writeBooleanField("complete", logs.hasAllResults());
        json.writeEndObject();
    }

    private Iterable<String> spelled(List<? extends Output> outputs) {
        return () -> outputs.stream()
                .map(line -> Objects.requireNonNull(format.line(line)).json())
                .iterator();
    }

    private static void writeLines(JsonGenerator json, String name, Iterable<String> lines) throws IOException {
        json.writeArrayFieldStart(name);
        for (String line : lines) {
            json.writeRawValue(line);
        }
        json.writeEndArray();
    }

    /** A run should not wait for a few per cent. */
    private static final class QuickGzip extends GZIPOutputStream {
        QuickGzip(OutputStream out) throws IOException {
            super(out, 1 << 16);
            def.setLevel(Deflater.BEST_SPEED);
        }
    }
}
