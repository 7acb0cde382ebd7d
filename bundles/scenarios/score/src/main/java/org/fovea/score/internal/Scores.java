package org.fovea.score.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Figures in named sections, in the order in which they were put. They give both the text and the JSON. */
public final class Scores {
    private final Map<String, Section> sections = new LinkedHashMap<>();
    private final List<String> notes = new ArrayList<>();

    /** Names are in camel case, which the text spells as words, and end in their unit if they have one. */
    public Section section(String name) {
        return sections.computeIfAbsent(name, unused -> new Section());
    }

    /** A sentence about one thing that went wrong. */
    public void note(String sentence) {
        notes.add(sentence);
    }

    Map<String, Section> sections() {
        return sections;
    }

    List<String> notes() {
        return notes;
    }

    /** Figures that belong together. */
    public static final class Section {
        private final Map<String, Object> figures = new LinkedHashMap<>();

        /** A number, a text or a boolean; NaN stands for no figure. Lists and maps appear only in the JSON. */
        public Section put(String name, Object value) {
            figures.put(name, value);
            return this;
        }

        /** The {@code median}, {@code mean} and {@code max} of some values. */
        public Section spread(Collection<Double> values) {
            double[] sorted =
                    values.stream().mapToDouble(Double::doubleValue).sorted().toArray();
            int count = sorted.length;
            return put("median", count == 0 ? Double.NaN : (sorted[(count - 1) / 2] + sorted[count / 2]) / 2)
                    .put("mean", Arrays.stream(sorted).average().orElse(Double.NaN))
                    .put("max", count == 0 ? Double.NaN : sorted[count - 1]);
        }

        Map<String, Object> figures() {
            return figures;
        }
    }
}
