package org.fovea.web.internal.routes;

import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import org.fovea.api.events.EventBatch;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.live.OutputStore;
import org.fovea.api.live.StoredEvents;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.results.Log;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.web.internal.http.Arguments;
import org.fovea.web.internal.http.Json;
import org.fovea.web.internal.http.JsonFields;
import org.fovea.web.internal.http.Route;

/** Counts a span's indications and situations, and the events that lie in the focus of an iteration. */
final class Funnel {
    private static final int CHUNK = 1000;

    private final StoredEvents.Extract extract;
    private final Map<String, ScenarioTemplate> templates = new HashMap<>();
    private final Set<String> situations = new HashSet<>();
    /** By stream, the earliest first. */
    private final Map<Integer, Queue<TimeFrame>> inFocus = new HashMap<>();

    Funnel(StoredEvents.Extract extract, List<ScenarioTemplate> watching) {
        this.extract = extract;
        watching.forEach(template -> templates.put(template.name(), template));
    }

    /** Only the entries after a number count. */
    Json count(OutputStore output, long after, Json json) {
        TimeFrame span = extract.span();
        OutputStore.Filter filter = new OutputStore.Filter(
                Set.of(Log.INDICATIONS, Log.REGISTRATIONS), null, null, null, span.start(), null);
        long indications = 0;
        List<OutputStore.Entry> entries = output.read(after, filter, CHUNK);
        while (!entries.isEmpty()) {
            for (OutputStore.Entry entry : entries) {
                Arguments line =
                        JsonFields.read(entry.json().getBytes(StandardCharsets.UTF_8), List.of(Route.ANY_PARAMETER));
                if (entry.log() == Log.INDICATIONS) {
                    indications += line.time("time").orElseThrow() < span.end() ? 1 : 0;
                } else if (line.flag("granted")) {
                    register(entry.template(), line);
                }
            }
            entries = output.read(entries.get(entries.size() - 1).number(), filter, CHUNK);
        }
        return json.with("indications", indications)
                .with("situations", situations.size())
                .with("examined", examined());
    }

    private void register(String name, Arguments line) {
        long start = line.time("start").orElseThrow();
        long end = line.time("end").orElseThrow();
        if (start >= extract.span().end()) {
            return;
        }
        situations.add(name + "/" + line.text("situation").orElseThrow());
        ScenarioTemplate template = templates.get(name);
        StreamCatalog catalog = (template == null ? extract.knowledge() : template.knowledge()).streams();
        TimeFrame read = new TimeFrame(
                start - (template == null ? 0 : template.processing().lookBack().toMillis()), end);
        for (String node : line.all("focus")) {
            for (int stream : catalog.streamsOf(node)) {
                inFocus.computeIfAbsent(stream, none -> new PriorityQueue<>(Comparator.comparingLong(TimeFrame::start)))
                        .add(read);
            }
        }
    }

    private long examined() {
        EventBatch events = extract.events();
        long examined = 0;
        for (int i = 0; i < events.size(); i++) {
            Queue<TimeFrame> frames = inFocus.get(events.stream(i));
            if (frames != null && covers(frames, events.time(i))) {
                examined++;
            }
        }
        return examined;
    }

    /** Times must come in order, since frames that are over are dropped. */
    private static boolean covers(Queue<TimeFrame> frames, long time) {
        while (!frames.isEmpty() && frames.element().end() <= time) {
            frames.remove();
        }
        return !frames.isEmpty() && frames.element().start() <= time;
    }
}
