package org.fovea.simulator.internal;

import java.io.IOException;
import java.io.Writer;
import java.util.Collection;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.fovea.api.model.Times;

/** Writes truth.jsonl. Its texts are names that the simulator made, none of which needs escaping. */
final class Truth {
    private static final int VERSION = 1;

    private final Writer out;

    Truth(Writer out) {
        this.out = out;
    }

    void header(String scenario, long seed, Timeline timeline) throws IOException {
        line("header")
                .with("version", VERSION)
                .with("scenario", scenario)
                .with("seed", seed)
                .withTime("start", timeline.start())
                .withTime("end", timeline.end())
                .withTime("interval", timeline.interval())
                .write();
    }

    Line line(String type) {
        return new Line().with("type", type);
    }

    private static String json(Object value) {
        if (value instanceof Collection<?> items) {
            return items.stream().map(Truth::json).collect(Collectors.joining(",", "[", "]"));
        }
        if (value instanceof Double number) {
            return Check.plain(Math.rint(number * 1e7) / 1e7);
        }
        return value instanceof Number ? value.toString() : "\"" + value + "\"";
    }

    final class Line {
        private final StringJoiner fields = new StringJoiner(",", "{", "}\n");

        Line with(String key, Object value) {
            fields.add(json(key) + ":" + json(value));
            return this;
        }

        Line withTime(String key, long millis) {
            fields.add(json(key) + ":" + Times.format(millis));
            return this;
        }

        void write() throws IOException {
            out.write(fields.toString());
        }
    }
}
