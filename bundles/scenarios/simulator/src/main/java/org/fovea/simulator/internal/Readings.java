package org.fovea.simulator.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;

/** Helps to make and to print readings. */
final class Readings {
    private Readings() {}

    /** Evenly spread between -amplitude and amplitude. */
    static double noise(SplittableRandom random, double amplitude) {
        return amplitude * (2 * random.nextDouble() - 1);
    }

    /** With at most one decimal, and never below zero. */
    static StringBuilder append(StringBuilder row, double value) {
        long tenths = Math.max(0, Math.round(value * 10));
        row.append(tenths / 10);
        return tenths % 10 == 0 ? row : row.append('.').append((char) ('0' + tenths % 10));
    }

    static String count(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }

    /** Some of the items, each as likely as the next. */
    static <T> List<T> pick(SplittableRandom random, List<T> items, int count) {
        List<T> pool = new ArrayList<>(items);
        for (int i = 0; i < count; i++) {
            Collections.swap(pool, i, i + random.nextInt(pool.size() - i));
        }
        return List.copyOf(pool.subList(0, count));
    }
}
