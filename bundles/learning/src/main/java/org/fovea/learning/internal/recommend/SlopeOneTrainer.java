package org.fovea.learning.internal.recommend;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.fovea.api.functions.Prediction;
import org.fovea.api.learning.Examples;
import org.fovea.api.learning.Parameters;
import org.fovea.api.learning.Setting;
import org.fovea.api.learning.Trainer;
import org.fovea.learning.internal.train.Scores;

/** Slope One on fixed ratings, for {@code recommend(model, user, count)}. */
public final class SlopeOneTrainer implements Trainer {
    @Override
    public String name() {
        return "slope-one";
    }

    @Override
    public List<Task> tasks() {
        return List.of(Task.RATE);
    }

    @Override
    public Map<String, String> options() {
        return Map.of("variant", "general");
    }

    @Override
    public Map<String, Object> train(Examples examples, Setting options, long seed) {
        SlopeOne ratings = new SlopeOne();
        for (int i = 0; i < examples.rows().size(); i++) {
            List<Object> row = examples.rows().get(i);
            ratings.rate(
                    Examples.label(row.get(0)),
                    Examples.label(row.get(1)),
                    Examples.number(examples.targets().get(i)));
        }
        Map<String, Object> parameters = ratings.write();
        parameters.put(
                "variant", SlopeOne.Variant.of(options.require("variant")).name());
        return parameters;
    }

    @Override
    public Function<List<?>, Prediction> load(Parameters parameters, int features) {
        SlopeOne ratings = SlopeOne.read(parameters);
        SlopeOne.Variant variant = variant(parameters);
        return values -> Prediction.of(
                ratings.best(Examples.label(values.get(0)), (long) Examples.number(values.get(1)), variant).stream()
                        .map(advice -> new TreeMap<>(Map.of("item", advice.item(), "score", advice.rating())))
                        .toList());
    }

    @Override
    public Map<String, Object> evaluate(Parameters parameters, Examples heldOut) {
        SlopeOne ratings = SlopeOne.read(parameters);
        SlopeOne.Variant variant = variant(parameters);
        double[] errors = IntStream.range(0, heldOut.rows().size())
                .mapToDouble(i -> ratings.predict(
                                Examples.label(heldOut.rows().get(i).get(0)),
                                Examples.label(heldOut.rows().get(i).get(1)),
                                variant)
                        - Examples.number(heldOut.targets().get(i)))
                .filter(error -> !Double.isNaN(error))
                .toArray();
        Map<String, Object> scores = errors.length == 0 ? new LinkedHashMap<>() : Scores.ofErrors(errors);
        scores.put("coverage", (double) errors.length / heldOut.rows().size());
        return scores;
    }

    private static SlopeOne.Variant variant(Parameters parameters) {
        return SlopeOne.Variant.valueOf(parameters.get("variant").text());
    }
}
