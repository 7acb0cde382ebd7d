package org.fovea.rules.internal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fovea.api.events.Event;
import org.fovea.api.program.ProgramHost;
import org.fovea.api.source.SourcePosition;
import org.jspecify.annotations.Nullable;

/** A clock that the test moves, and a record of all that an engine puts out. */
final class Host implements ProgramHost {
    final List<Map<String, @Nullable Object>> lines = new ArrayList<>();
    final List<Event> published = new ArrayList<>();
    final List<String> problems = new ArrayList<>();
    long now = Long.MIN_VALUE / 2;

    @Override
    public long now() {
        return now;
    }

    @Override
    public boolean isLive() {
        return false;
    }

    @Override
    public void publish(Event event) {
        published.add(event);
    }

    @Override
    public void respond(String subject, long time, Map<String, @Nullable Object> fields) {
        Map<String, @Nullable Object> line = new LinkedHashMap<>(fields);
        line.put("time", time);
        lines.add(line);
    }

    @Override
    public void match(String subject, long time, Map<String, @Nullable Object> fields) {
        throw new AssertionError("an application writes no matches");
    }

    @Override
    public void problem(SourcePosition position, String problem) {
        problems.add(position.line() + ": " + problem);
    }

    @Override
    public void warning(SourcePosition position, String warning) {
        problem(position, warning);
    }
}
