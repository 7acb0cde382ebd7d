package org.fovea.web.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The scenario of {@code fovea init}: six sensors, a false alarm, and a patch of cold air. */
final class Frost {
    static final String TEMPLATE = read("frost.sptl");
    static final String NODES = read("nodes.csv");

    private Frost() {}

    /** The readings of some minutes as long CSV. Minute 0 is the time 0. */
    static String events(int from, int to) {
        List<String[]> rows =
                read("events.csv").lines().map(line -> line.split(",")).toList();
        StringBuilder csv = new StringBuilder("time,node,measurement,value\n");
        for (int minute = from; minute < Math.min(to, rows.size() - 1); minute++) {
            for (int bed = 1; bed <= 6; bed++) {
                csv.append(minute * 60 + ",bed" + bed + ",temperature," + rows.get(minute + 1)[bed] + "\n");
            }
        }
        return csv.toString();
    }

    static void deploy(Client admin) {
        admin.put("/api/knowledge/nodes.csv", NODES).is(201);
        admin.put("/api/templates/greenhouse.sptl", TEMPLATE).is(201);
    }

    /** Sends some minutes' readings, and has their work done. */
    static void play(Client producer, int from, int to) {
        assertThat(producer.post("/api/events", events(from, to)).is(200).at("/setAside"))
                .isEqualTo("0");
        producer.post("/api/watermark", "{\"time\": " + to * 60 + "}").is(200);
    }

    private static String read(String name) {
        try {
            return Files.readString(
                    Path.of(System.getProperty("fovea.root"), "bundles/cli/src/main/resources/starter", name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
