package org.fovea.simulator.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** What the clouds have in common, in metres, seconds and degrees. */
record Weather(int clouds, double size, double speed, double heading, double spread) {
    /** Each cloud is over the field at some time. The first two meet in its middle, halfway through. */
    List<Cloud> cloudsOver(Field field, Timeline timeline, SplittableRandom random) {
        double width = field.east(field.panels() - 1);
        double height = field.south(field.panels() - 1);
        List<Cloud> sky = new ArrayList<>();
        for (int number = 0; number < clouds; number++) {
            if (number < 2) {
                double turn = clouds == 1 ? 0 : spread * (2 * number - 1);
                sky.add(new Cloud(width / 2, height / 2, timeline.at(0.5), speed, compass(turn)));
            } else {
                sky.add(new Cloud(
                        width * random.nextDouble(),
                        height * random.nextDouble(),
                        timeline.at(random.nextDouble()),
                        speed,
                        compass(Readings.noise(random, spread))));
            }
        }
        return sky;
    }

    private double compass(double turn) {
        return (heading + turn + 720) % 360;
    }
}
