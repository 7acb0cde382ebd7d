package org.fovea.telco.internal.dos;

import java.util.Arrays;
import org.fovea.api.model.Window;

/** Readings every 10 s from time 0. */
final class Samples implements Window {
    private final double[] values;

    Samples(double... values) {
        this.values = values;
    }

    double[] values() {
        return values;
    }

    static Samples parse(String text) {
        return new Samples(
                Arrays.stream(text.split(" ")).mapToDouble(Double::parseDouble).toArray());
    }

    @Override
    public int size() {
        return values.length;
    }

    @Override
    public double value(int index) {
        return values[index];
    }

    @Override
    public long timestamp(int index) {
        return 10_000L * index;
    }
}
