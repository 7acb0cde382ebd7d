package org.fovea.itests.browser;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A server that watches the six sensors of {@code fovea init}. Its time only moves on. */
final class Greenhouse extends Server {
    static final Path STARTER = Fovea.ROOT.resolve("bundles/cli/src/main/resources/starter");

    private static final int HOUR = 3600;

    private long night = 1_700_000_000 / HOUR * HOUR;

    Greenhouse(Path home) throws IOException {
        super(home);
        send("PUT", "/api/knowledge/nodes.csv", Files.readString(STARTER.resolve("nodes.csv")));
        send("PUT", "/api/templates/frost.sptl", Files.readString(STARTER.resolve("frost.sptl")));
    }

    /**
     * Begins a new night, some hours after the last. In minute 1 a false alarm starts, and in minute 3 a patch of cold
     * air that is gone by minute 16. Returns the number that the patch will get.
     */
    int nextNight(int hours) {
        night += (long) hours * HOUR;
        send("POST", "/api/watermark", "{\"time\": " + night + "}");
        return get("/api/situations?template=frost&limit=1").at("/0/situation").asInt() + 2;
    }

    /** Sends some minutes of this night, and has their work done. Returns the time that the server has reached. */
    long play(int from, int to) throws IOException {
        List<String> rows = Files.readAllLines(STARTER.resolve("events.csv"));
        StringBuilder events = new StringBuilder();
        for (int minute = from; minute < to; minute++) {
            String[] cells = rows.get(minute + 1).split(",", -1);
            for (int bed = 1; bed < cells.length; bed++) {
                events.append(night + 60L * minute).append(",bed" + bed + ",temperature," + cells[bed] + "\n");
            }
        }
        send("POST", "/api/events", events.toString());
        send("POST", "/api/watermark", "{\"time\": " + (night + 60L * to) + "}");
        return night + 60L * to;
    }

    /** Returns the number of the patch of cold air. */
    int playWholeNight() throws IOException {
        int patch = nextNight(1);
        play(0, 16);
        return patch;
    }
}
