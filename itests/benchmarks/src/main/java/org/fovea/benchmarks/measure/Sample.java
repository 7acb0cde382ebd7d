package org.fovea.benchmarks.measure;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.Locale;

/** Repeated measurements of one quantity: the least, the median and the greatest. */
public record Sample(double low, double median, double high) {
    public static Sample of(double... values) {
        double[] sorted = Arrays.stream(values).sorted().toArray();
        double median = (sorted[sorted.length / 2] + sorted[(sorted.length - 1) / 2]) / 2;
        return new Sample(sorted[0], median, sorted[sorted.length - 1]);
    }

    /** The ratio of the medians, between the two most extreme ratios that the measurements allow. */
    public Sample over(Sample other) {
        return new Sample(low / other.high, median / other.median, high / other.low);
    }

    public Sample over(double divisor) {
        return over(of(divisor));
    }

    /** The median, to three digits. */
    public String in(String unit) {
        return digits(median) + " " + unit;
    }

    String spread() {
        return low == high ? "" : digits(low) + "–" + digits(high);
    }

    static String digits(double value) {
        BigDecimal rounded = BigDecimal.valueOf(value).round(new MathContext(3)).stripTrailingZeros();
        return String.format(Locale.ROOT, "%,." + Math.max(0, rounded.scale()) + "f", rounded);
    }
}
