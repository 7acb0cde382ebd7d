package org.fovea.learning.internal;

import java.util.List;
import org.fovea.api.source.TemplateException;

/** Small functions for templates, rules and pipelines. */
public final class Learning {
    private Learning() {}

    /** 1 above zero, else 0. */
    public static double unitStep(double x) {
        return x > 0 ? 1 : 0;
    }

    /** To one decimal, with halves going up. */
    public static double roundTenth(double x) {
        return Math.floor(x * 10 + 0.5) / 10;
    }

    public static double sigmoid(double x) {
        return 1 / (1 + StrictMath.exp(-x));
    }

    /** The Euclidean distance of two points. */
    public static double distance(List<? extends Number> a, List<? extends Number> b) {
        if (a.size() != b.size()) {
            throw new TemplateException("one point has " + a.size() + " coordinates, and the other " + b.size());
        }
        double sum = 0;
        for (int i = 0; i < a.size(); i++) {
            double difference = a.get(i).doubleValue() - b.get(i).doubleValue();
            sum += difference * difference;
        }
        return Math.sqrt(sum);
    }
}
