package org.fovea.simulator.internal;

/**
 * A round shadow that moves in a straight line, through a given place at a given time.
 *
 * @param heading in degrees clockwise from north
 */
record Cloud(double east, double south, long time, double speed, double heading) {
    double eastAt(long now) {
        return east + travelled(now) * StrictMath.sin(Math.toRadians(heading));
    }

    double southAt(long now) {
        return south - travelled(now) * StrictMath.cos(Math.toRadians(heading));
    }

    private double travelled(long now) {
        return speed * (double) (now - time) / 1000;
    }
}
