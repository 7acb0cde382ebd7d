package org.fovea.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Map;
import org.fovea.api.events.Event;
import org.fovea.api.events.EventBatch;
import org.fovea.api.knowledge.StreamCatalog;
import org.junit.jupiter.api.Test;

class EventLinesTest {
    @Test
    void aShiftMovesAnEventsOwnTimeToo() throws IOException {
        EventBatch.Builder builder = new EventBatch.Builder(0);
        builder.add(-1000, 0, 1, null);
        builder.add(-1000, 1, Double.NaN, "up");
        builder.add(500, StreamCatalog.NONE, 2, Event.reading("level", "b", 500, 2));
        builder.add(2000, StreamCatalog.NONE, Double.NaN, Event.of("Run", null, 1000, Map.of("task", "a")));
        EventBatch events = builder.build();
        ByteArrayOutputStream out = new ByteArrayOutputStream();

        try (EventLines lines = new EventLines(out, stream -> "n" + stream, stream -> "m" + stream)) {
            for (int i = 0; i < events.size(); i++) {
                lines.write(events, i, 1000);
            }
        }

        assertThat(out.toString(UTF_8)).isEqualTo("""
                {"time":"1970-01-01T00:00:00Z","node":"n0","measurement":"m0","value":1.0}
                {"time":"1970-01-01T00:00:00Z","node":"n1","measurement":"m1","value":"up"}
                {"time":"1970-01-01T00:00:01.500Z","node":"b","measurement":"level","value":2.0}
                {"time":"1970-01-01T00:00:03Z","measurement":"Run","statedTime":"1970-01-01T00:00:02Z","fields":{"task":"a"}}
                """);
    }
}
