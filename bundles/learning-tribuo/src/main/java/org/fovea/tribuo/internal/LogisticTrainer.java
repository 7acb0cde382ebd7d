package org.fovea.tribuo.internal;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.fovea.api.functions.Prediction;
import org.fovea.api.learning.Examples;
import org.fovea.api.learning.Named;
import org.fovea.api.learning.Parameters;
import org.fovea.api.learning.Setting;
import org.fovea.api.learning.Trainer;
import org.fovea.api.model.NaturalOrder;
import org.osgi.service.component.annotations.Component;
import org.tribuo.classification.Label;
import org.tribuo.classification.sgd.linear.LinearSGDModel;
import org.tribuo.classification.sgd.linear.LinearSGDTrainer;
import org.tribuo.classification.sgd.objectives.LogMulticlass;
import org.tribuo.math.optimisers.AdaGrad;

/** Logistic regression. Its file holds a row of weights and a bias for each label but the first, whose are 0. */
@Component(service = Trainer.class, property = Named.PROPERTY + "=logistic")
public final class LogisticTrainer implements Trainer {
    @Override
    public String name() {
        return "logistic";
    }

    @Override
    public List<Task> tasks() {
        return List.of(Task.CLASSIFY);
    }

    @Override
    public Map<String, String> options() {
        return Map.of("epochs", "50", "rate", "1");
    }

    @Override
    public Map<String, Object> train(Examples examples, Setting options, long seed) {
        Encoding encoding = Encoding.fit(examples, Encoding.Style.STANDARD, 0);
        LinearSGDModel model = new LinearSGDTrainer(
                        new LogMulticlass(),
                        new AdaGrad(options.require("rate").number(1e-6, 100), 0.1),
                        options.require("epochs").whole(1, 100_000),
                        seed)
                .train(new Datasets(encoding, false).labelled(examples));
        List<String> labels = examples.targets().stream()
                .map(Object::toString)
                .distinct()
                .sorted(NaturalOrder::compare)
                .toList();
        List<double[]> rows = labels.stream()
                .map(label -> model.getWeightsCopy()
                        .getRow(model.getOutputIDInfo().getID(new Label(label)))
                        .toArray())
                .toList();
        int terms = encoding.terms().size();
        List<List<Double>> relative = rows.stream()
                .skip(1)
                .map(row -> IntStream.rangeClosed(0, terms)
                        .mapToObj(i -> row[i] - rows.get(0)[i])
                        .toList())
                .toList();
        return encoding.with(Map.of(
                "labels", labels,
                "weights", relative.stream().map(row -> row.subList(0, terms)).toList(),
                "biases", relative.stream().map(row -> row.get(terms)).toList()));
    }

    @Override
    public Function<List<?>, Prediction> load(Parameters parameters, int features) {
        Encoding encoding = Encoding.read(parameters, features);
        double[][] weights = parameters.get("weights").matrix(encoding.terms().size());
        double[] biases = parameters.get("biases").numbers(weights.length);
        List<Object> labels =
                parameters.get("labels").texts().stream().map(Examples::answer).toList();
        if (labels.size() != weights.length + 1) {
            throw parameters.get("labels").mustBe("one more than the rows of weights");
        }
        return values -> {
            double[] terms = encoding.apply(values);
            double[] odds = new double[labels.size()];
            int best = 0;
            for (int i = 1; i < odds.length; i++) {
                odds[i] = biases[i - 1] + Vectors.dot(weights[i - 1], terms);
                best = odds[i] > odds[best] ? i : best;
            }
            double sum = 0;
            for (double odd : odds) {
                sum += StrictMath.exp(odd - odds[best]);
            }
            return new Prediction(
                    labels.get(best),
                    1 / sum,
                    odds.length == 2 ? StrictMath.exp(odds[1] - odds[best]) / sum : Double.NaN);
        };
    }
}
