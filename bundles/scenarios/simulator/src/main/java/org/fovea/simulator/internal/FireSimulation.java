package org.fovea.simulator.internal;

import java.io.IOException;
import java.io.Writer;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.fovea.api.model.Times;
import org.jspecify.annotations.Nullable;

/** Rooms with three sensors each. At most one thing happens in a room. */
record FireSimulation(int rooms, Timeline timeline, List<Kind> incidents, double noise, long seed)
        implements Simulation {
    private static final List<String> SENSORS = List.of("Smoke", "Temperature", "CO");
    private static final double[] CLEAN_AIR = {0.1, 0.2, 0.05};
    private static final double[] FLAMES = {0.9, 0.75, 0.9};
    private static final double DUSTY = 0.9;

    /** In readings: a fire grows within two, and dust at once. Both stay, and then clear. */
    private static final int GROWTH = 2;

    private static final int STAY = 30;
    private static final int CLEARING = 20;

    enum Kind {
        FIRE,
        DUST,
        SILENCE
    }

    /** The sensor is the one that dies. */
    private record Incident(Kind kind, long step, int sensor) {}

    @Override
    public String summary() {
        return "Simulated " + Readings.count(rooms, "room") + " with "
                + Readings.count(Collections.frequency(incidents, Kind.FIRE), "fire") + ", "
                + Readings.count(Collections.frequency(incidents, Kind.DUST), "dust cloud") + " and "
                + Readings.count(Collections.frequency(incidents, Kind.SILENCE), "dead sensor");
    }

    @Override
    public void writeKnowledge(Writer turtle) throws IOException {
        turtle.write("""
                @prefix fire: <urn:fovea:fire#> .
                @prefix fsp: <urn:fovea:model#> .
                @prefix house: <urn:example:house#> .

                """);
        for (int room = 0; room < rooms; room++) {
            turtle.write(name(room) + " a fire:SensorGroup ;\n"
                    + "  fsp:providesMeasurement [ a fire:Smoke ], [ a fire:Temperature ], [ a fire:CO ] .\n");
        }
    }

    @Override
    public void play(Writer events, Truth truth) throws IOException {
        SplittableRandom random = new SplittableRandom(seed);
        truth.header("fire", seed, timeline);
        Map<Integer, Incident> byRoom = plan(random.split(), truth);
        events.write("time,node,measurement,value\n");
        for (long step = 0; step < timeline.steps(); step++) {
            String time = Times.format(timeline.time(step));
            for (int room = 0; room < rooms; room++) {
                for (int sensor = 0; sensor < SENSORS.size(); sensor++) {
                    double level = level(byRoom.get(room), step, sensor) + Readings.noise(random, noise);
                    if (!Double.isNaN(level)) {
                        double reading = Math.rint(Math.max(0, Math.min(1, level)) * 1000) / 1000;
                        events.write(time + "," + name(room) + "," + SENSORS.get(sensor) + "," + reading + "\n");
                    }
                }
            }
        }
    }

    private Map<Integer, Incident> plan(SplittableRandom random, Truth truth) throws IOException {
        List<Integer> chosen =
                Readings.pick(random, IntStream.range(0, rooms).boxed().toList(), incidents.size());
        Map<Integer, Incident> byRoom = new HashMap<>();
        for (int i = 0; i < chosen.size(); i++) {
            long step = 1 + (long) (random.nextDouble(0.1, 0.7) * (double) timeline.steps());
            Incident incident = new Incident(incidents.get(i), step, random.nextInt(SENSORS.size()));
            byRoom.put(chosen.get(i), incident);
            Truth.Line line = truth.line(incident.kind.name().toLowerCase(Locale.ROOT))
                    .withTime("time", timeline.time(step))
                    .with("group", name(chosen.get(i)));
            (incident.kind == Kind.SILENCE ? line.with("sensor", SENSORS.get(incident.sensor)) : line).write();
        }
        return byRoom;
    }

    /** NaN for no reading. */
    private static double level(@Nullable Incident incident, long step, int sensor) {
        double clean = CLEAN_AIR[sensor];
        if (incident == null || step < incident.step) {
            return clean;
        }
        double age = (double) (step - incident.step + 1);
        double strength = Math.max(0, Math.min(1, (STAY + CLEARING - age) / CLEARING));
        return switch (incident.kind) {
            case FIRE -> clean + (FLAMES[sensor] - clean) * Math.min(strength, age / GROWTH);
            case DUST -> sensor == 0 ? clean + (DUSTY - clean) * strength : clean;
            case SILENCE -> sensor == incident.sensor ? Double.NaN : clean;
        };
    }

    private static String name(int room) {
        return "house:room" + (room + 1);
    }
}
