package org.fovea.solar.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.fovea.api.model.Area;

/** Ten minutes over noisy panels of unequal size, centred on the origin. Time 0 is the newest reading. */
final class Scene {
    private static final int SECONDS = 600;

    /** What becomes of a panel's share of the light. */
    interface Effect {
        double apply(Vector place, double time, double share);
    }

    private final List<Vector> places;
    private final int period;
    private final List<Effect> effects = new ArrayList<>();
    private double noise = 0.02;

    Scene(List<Vector> places, int period) {
        this.places = places;
        this.period = period;
    }

    static Scene grid(double spacing, int period) {
        return new Scene(
                IntStream.range(0, 15 * 15)
                        .mapToObj(i -> new Vector(i % 15 - 7, Math.floorDiv(i, 15) - 7).times(spacing))
                        .toList(),
                period);
    }

    /** A crowded core, and ten times the spacing around it. */
    static Scene uneven(int period) {
        Random random = new Random(3);
        return new Scene(
                IntStream.range(0, 80)
                        .mapToObj(i -> new Vector(random.nextDouble(-1, 1), random.nextDouble(-1, 1))
                                .times(i % 2 == 0 ? 100 : 1000))
                        .toList(),
                period);
    }

    /** A round shadow that has its centre there at time 0. */
    Scene shadow(Vector centre, double size, double depth, Motion motion) {
        Vector velocity = motion.velocity();
        return with((place, time, share) ->
                place.minus(centre.plus(velocity.times(time))).length() < size / 2 ? share * (1 - depth) : share);
    }

    Scene with(Effect effect) {
        effects.add(effect);
        return this;
    }

    Scene noise(double most) {
        noise = most;
        return this;
    }

    Area where(Predicate<Vector> test) {
        return Area.of(Field.panels(IntStream.range(0, places.size())
                .filter(panel -> test.test(places.get(panel)))
                .toArray()));
    }

    Area shadedAt(double time) {
        return where(place -> share(place, time) < 0.9);
    }

    /** What a panel gives at a time, without noise. */
    double output(String node, double time) {
        int panel = Integer.parseInt(node.substring("node:".length()));
        return size(panel) * share(places.get(panel), time);
    }

    Sky sky(Path folder, Motion known) throws IOException {
        StringBuilder table = new StringBuilder("id,x,y\n");
        for (int panel = 0; panel < places.size(); panel++) {
            table.append(panel + "," + places.get(panel).east() + ","
                    + places.get(panel).north() + "\n");
        }
        Field field = new Field(folder, table.toString());
        Random random = new Random(1);
        for (int panel = 0; panel < places.size(); panel++) {
            String node = "node:" + panel;
            double size = size(panel);
            double[] values = new double[SECONDS / period + 1];
            Arrays.setAll(values, i -> output(node, i * period - SECONDS) + size * noise * random.nextDouble(-1, 1));
            field.record(node, Field.every(period, values));
        }
        field.set("$$focusArea", where(place -> true));
        field.set("$$endTime", SECONDS + 10);
        return Sky.over(field, "power", 0.1, known);
    }

    private static double size(int panel) {
        return 100 + 70 * (panel % 7);
    }

    private double share(Vector place, double time) {
        double share = 1;
        for (Effect effect : effects) {
            share = effect.apply(place, time, share);
        }
        return share;
    }
}
