package org.fovea.score.internal.solar;

import java.util.Arrays;

/** The compass bearings clockwise from one to another, in degrees. */
record Arc(double from, double to) {
    /** The shortest that holds them all, which is the circle less their widest gap. */
    static Arc around(double... bearings) {
        double[] sorted = Arrays.stream(bearings).map(Arc::compass).sorted().toArray();
        Arc best = new Arc(sorted[0], sorted[sorted.length - 1]);
        for (int i = 1; i < sorted.length; i++) {
            Arc arc = new Arc(sorted[i], sorted[i - 1]);
            best = sorted[i] > sorted[i - 1] && arc.width() < best.width() ? arc : best;
        }
        return best;
    }

    /** The bearing of the sum of their unit vectors. */
    static double mean(double... bearings) {
        double east = Arrays.stream(bearings)
                .map(Math::toRadians)
                .map(StrictMath::sin)
                .sum();
        double north = Arrays.stream(bearings)
                .map(Math::toRadians)
                .map(StrictMath::cos)
                .sum();
        return compass(Math.toDegrees(StrictMath.atan2(east, north)));
    }

    /** 0 for a bearing within it. */
    double degreesTo(double bearing) {
        return compass(bearing - from) <= width() ? 0 : Math.min(compass(from - bearing), compass(bearing - to));
    }

    private double width() {
        return compass(to - from);
    }

    private static double compass(double degrees) {
        return degrees >= 0 && degrees < 360 ? degrees : (degrees % 360 + 360) % 360;
    }
}
