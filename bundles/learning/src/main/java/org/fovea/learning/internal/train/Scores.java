package org.fovea.learning.internal.train;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.fovea.api.functions.Model;
import org.fovea.api.functions.Prediction;
import org.fovea.api.learning.Examples;
import org.fovea.api.model.NaturalOrder;

/** How well a model does on examples. A baseline is the score of always giving the same, best answer. */
public final class Scores {
    private static final int MOST_LABELS = 20;

    private Scores() {}

    static Map<String, Object> of(Model model, Examples examples) {
        List<Prediction> answers = examples.rows().stream().map(model::apply).toList();
        return switch (examples.task()) {
            case CLASSIFY -> ofLabels(answers, examples.targets());
            case REGRESS -> ofNumbers(answers, examples.targets());
            default -> Map.of("meanDistance", mean(answers.stream().mapToDouble(Prediction::score)));
        };
    }

    public static Map<String, Object> ofErrors(double[] errors) {
        Map<String, Object> scores = new LinkedHashMap<>();
        scores.put("rmse", Math.sqrt(mean(Arrays.stream(errors).map(error -> error * error))));
        scores.put("meanError", mean(Arrays.stream(errors).map(Math::abs)));
        scores.put("largestError", Arrays.stream(errors).map(Math::abs).max().orElseThrow());
        return scores;
    }

    private static Map<String, Object> ofNumbers(List<Prediction> answers, List<Object> targets) {
        Map<String, Object> scores = ofErrors(IntStream.range(0, targets.size())
                .mapToDouble(i -> Examples.number(answers.get(i).value()) - Examples.number(targets.get(i)))
                .toArray());
        double centre = mean(targets.stream().mapToDouble(Examples::number));
        scores.put(
                "baselineRmse",
                Math.sqrt(mean(targets.stream().mapToDouble(target -> Math.pow(Examples.number(target) - centre, 2)))));
        return scores;
    }

    private static Map<String, Object> ofLabels(List<Prediction> answers, List<Object> targets) {
        Map<String, Integer> actual = new TreeMap<>(NaturalOrder::compare);
        Map<String, Integer> given = new HashMap<>();
        Map<String, Integer> right = new HashMap<>();
        for (int i = 0; i < targets.size(); i++) {
            String answer = Examples.label(answers.get(i).value());
            actual.merge(targets.get(i).toString(), 1, Integer::sum);
            given.merge(answer, 1, Integer::sum);
            right.merge(answer, answer.equals(targets.get(i)) ? 1 : 0, Integer::sum);
        }
        Map<String, Object> scores = new LinkedHashMap<>();
        scores.put(
                "accuracy", right.values().stream().mapToDouble(count -> count).sum() / targets.size());
        scores.put("baselineAccuracy", (double) Collections.max(actual.values()) / targets.size());
        if (actual.size() <= MOST_LABELS) {
            actual.forEach((label, count) -> {
                double hits = right.getOrDefault(label, 0);
                scores.put("precision " + label, hits / given.getOrDefault(label, 1));
                scores.put("recall " + label, hits / count);
            });
        }
        return scores;
    }

    private static double mean(DoubleStream values) {
        return values.average().orElseThrow();
    }
}
