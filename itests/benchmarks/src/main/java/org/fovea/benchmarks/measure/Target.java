package org.fovea.benchmarks.measure;

import java.util.function.DoublePredicate;

/** What a row's median should be. */
public record Target(String text, DoublePredicate met) {
    public static final Target NONE = new Target("", value -> true);

    public static Target atLeast(double bound) {
        return new Target("≥ " + Sample.digits(bound), value -> value >= bound);
    }

    public static Target atMost(double bound) {
        return new Target("≤ " + Sample.digits(bound), value -> value <= bound);
    }

    String verdict(Sample result) {
        return text.isEmpty() ? "" : text + (met.test(result.median()) ? ", met" : ", **missed**");
    }
}
