package org.fovea.simulator.internal;

import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fovea.api.model.Times;

/** Shadows over a field of panels, some of which fail. */
final class CloudSimulation implements Simulation {
    private static final double CLEAR_SKY = 100;

    /** How the panels behave and report. */
    record Panels(double depth, double noise, int failing, boolean wideLayout) {}

    private record Failure(long time, int panel) {}

    private final Field field;
    private final Timeline timeline;
    private final Weather weather;
    private final Panels panels;
    private final long seed;

    CloudSimulation(Field field, Timeline timeline, Weather weather, Panels panels, long seed) {
        this.field = field;
        this.timeline = timeline;
        this.weather = weather;
        this.panels = panels;
        this.seed = seed;
    }

    @Override
    public String summary() {
        return "Simulated " + Readings.count(weather.clouds(), "cloud") + " over "
                + Readings.count(field.panels(), "panel") + " (" + panels.failing() + " failing): "
                + Readings.count(field.panels() * timeline.steps(), "reading");
    }

    @Override
    public void writeKnowledge(Writer turtle) throws IOException {
        turtle.write("""
                @prefix field: <urn:example:field#> .
                @prefix fsp: <urn:fovea:model#> .
                @prefix smartgrid: <urn:fovea:smartgrid#> .

                """);
        for (int panel = 0; panel < field.panels(); panel++) {
            turtle.write(Field.name(panel) + " a smartgrid:device ;\n  smartgrid:hasLocation [ smartgrid:hasLat "
                    + degrees(Field.latitude(field.south(panel))) + " ; smartgrid:hasLon "
                    + degrees(Field.longitude(field.east(panel)))
                    + " ] ;\n  fsp:providesMeasurement [ a smartgrid:PVPowerProduced ] .\n");
        }
    }

    @Override
    public void play(Writer events, Truth truth) throws IOException {
        SplittableRandom random = new SplittableRandom(seed);
        List<Cloud> clouds = weather.cloudsOver(field, timeline, random.split());
        Deque<Failure> failures = failures(random.split());
        int[][] shadows = new int[clouds.size()][0];
        BitSet failed = new BitSet();
        double[] power = new double[field.panels()];
        truth.header("clouds", seed, timeline);
        events.write(header());
        for (long step = 0; step < timeline.steps(); step++) {
            long now = timeline.time(step);
            Arrays.fill(power, CLEAR_SKY);
            for (int number = 0; number < clouds.size(); number++) {
                Cloud cloud = clouds.get(number);
                int[] shadow = field.within(cloud.eastAt(now), cloud.southAt(now), weather.size() / 2);
                for (int panel : shadow) {
                    power[panel] = CLEAR_SKY * (1 - panels.depth());
                }
                if (!Arrays.equals(shadow, shadows[number])) {
                    shadows[number] = shadow;
                    tell(truth, number, cloud, now, shadow);
                }
            }
            while (!failures.isEmpty() && failures.element().time() <= now) {
                int panel = failures.remove().panel();
                failed.set(panel);
                truth.line("failure")
                        .withTime("time", now)
                        .with("panel", Field.name(panel))
                        .write();
            }
            for (int panel = 0; panel < power.length; panel++) {
                double reading = power[panel] + Readings.noise(random, panels.noise());
                power[panel] = failed.get(panel) ? 0 : reading;
            }
            events.append(rows(Times.format(now), power));
        }
    }

    private Deque<Failure> failures(SplittableRandom random) {
        List<Failure> failures = new ArrayList<>();
        for (int panel :
                Readings.pick(random, IntStream.range(0, field.panels()).boxed().toList(), panels.failing())) {
            failures.add(new Failure(timeline.at(0.1 + 0.8 * random.nextDouble()), panel));
        }
        failures.sort(Comparator.comparingLong(Failure::time).thenComparingInt(Failure::panel));
        return new ArrayDeque<>(failures);
    }

    private void tell(Truth truth, int number, Cloud cloud, long now, int[] shadow) throws IOException {
        truth.line("cloud")
                .withTime("time", now)
                .with("cloud", number + 1)
                .with("lat", Field.latitude(cloud.southAt(now)))
                .with("lon", Field.longitude(cloud.eastAt(now)))
                .with("size", weather.size())
                .with("speed", cloud.speed())
                .with("heading", cloud.heading())
                .with("panels", Arrays.stream(shadow).mapToObj(Field::name).toList())
                .write();
    }

    private String header() {
        return panels.wideLayout()
                ? IntStream.range(0, field.panels())
                        .mapToObj(Field::localName)
                        .collect(Collectors.joining(",", "time,", "\n"))
                : "time,node,measurement,value\n";
    }

    private StringBuilder rows(String time, double[] power) {
        StringBuilder rows = new StringBuilder();
        if (panels.wideLayout()) {
            rows.append(time);
            for (double reading : power) {
                Readings.append(rows.append(','), reading);
            }
            return rows.append('\n');
        }
        for (int panel = 0; panel < power.length; panel++) {
            rows.append(time).append(',').append(Field.localName(panel)).append(",PVPowerProduced,");
            Readings.append(rows, power[panel]).append('\n');
        }
        return rows;
    }

    private static String degrees(double value) {
        return BigDecimal.valueOf(Math.round(value * 1e7), 7).toPlainString();
    }
}
