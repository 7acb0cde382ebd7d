package org.fovea.telco.internal.dos;

import java.util.Arrays;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.DoubleStream;

/** Traffic above the usual: its present amount, its course over the last readings, and the noise of either. */
final class Rise {
    /** Logarithms are slow, so factors are multiplied up to this first. */
    private static final double LARGE = 1e100;

    /** The amount, and then the course, oldest first. */
    private final double[] values;

    private final double noise;

    private Rise(double[] values, double noise) {
        this.values = values;
        this.noise = noise;
    }

    /** The amount is the mean of the last few readings of the course. */
    static Rise of(double[] course, int last, double noise) {
        double amount =
                Arrays.stream(course, course.length - last, course.length).sum() / last;
        return new Rise(
                DoubleStream.concat(DoubleStream.of(amount), Arrays.stream(course))
                        .toArray(),
                noise);
    }

    double amount() {
        return values[0];
    }

    double noise() {
        return noise;
    }

    /** The least of the first few readings of the course. */
    double atFirst(int readings) {
        return Arrays.stream(values, 1, 1 + readings).min().orElse(0);
    }

    /** The least of the last few readings of the course. */
    double lasting(int readings) {
        return Arrays.stream(values, values.length - readings, values.length)
                .min()
                .orElse(0);
    }

    Rise plus(Rise other) {
        return combine(other, Double::sum);
    }

    Rise minus(Rise other) {
        return combine(other, (own, others) -> own - others);
    }

    /**
     * How unlikely it is that this is only an error of the given size. It grows slowly with each value, so that one
     * reading or arc that nothing explains does not spoil the rest.
     */
    double misfit(double error) {
        double logarithm = 0;
        double product = 1;
        for (int index = 0; index < values.length; index++) {
            double factor = 1 + values[index] * values[index] / (error * error);
            product *= index == 0 ? factor * factor : factor;
            if (product > LARGE || index == values.length - 1) {
                logarithm += StrictMath.log(product);
                product = 1;
            }
        }
        return logarithm / 2;
    }

    /** How unlikely this course is for a single flow, which changes seldom or little. */
    double roughness(double error) {
        double[] steps = new double[values.length - 1];
        Arrays.setAll(steps, index -> index == 0 ? 0 : values[index + 1] - values[index]);
        return new Rise(steps, noise).misfit(error);
    }

    private Rise combine(Rise other, DoubleBinaryOperator operator) {
        double[] combined = new double[values.length];
        Arrays.setAll(combined, index -> operator.applyAsDouble(values[index], other.values[index]));
        return new Rise(combined, Math.sqrt(noise * noise + other.noise * other.noise));
    }
}
