package org.fovea.tribuo.internal;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.fovea.api.functions.Prediction;
import org.fovea.api.learning.Examples;
import org.fovea.api.learning.Named;
import org.fovea.api.learning.Parameters;
import org.fovea.api.learning.Setting;
import org.fovea.api.learning.Trainer;
import org.osgi.service.component.annotations.Component;
import org.tribuo.Example;
import org.tribuo.Model;
import org.tribuo.MutableDataset;
import org.tribuo.classification.Label;
import org.tribuo.classification.mnb.MultinomialNaiveBayesTrainer;

/** Multinomial naive Bayes over the words of texts, and over the bins that numbers fall in. */
@Component(service = Trainer.class, property = Named.PROPERTY + "=naive-bayes")
public final class BayesTrainer extends TribuoTrainer {
    private static final String COUNTS = "counts";
    private static final double TRACE = 1e-15;

    @Override
    public String name() {
        return "naive-bayes";
    }

    @Override
    public List<Task> tasks() {
        return List.of(Task.CLASSIFY);
    }

    @Override
    public Map<String, String> options() {
        return Map.of("smoothing", "1", "bins", "8");
    }

    @Override
    boolean isSparse() {
        return true;
    }

    @Override
    Encoding encoding(Examples examples, Setting options) {
        return Encoding.fit(
                examples, Encoding.Style.BINNED, options.require("bins").whole(2, 1000));
    }

    @Override
    Model<?> fit(Datasets data, Examples examples, Setting options, long seed) {
        MutableDataset<Label> dataset = data.labelled(examples);
        // Tribuo smooths wrongly where a label has never had a term, so each gets a trace of all.
        double[] traces = new double[data.terms()];
        Arrays.fill(traces, TRACE);
        examples.targets().stream()
                .distinct()
                .forEach(label -> dataset.add(data.example(new Label(label.toString()), traces)));
        return new MultinomialNaiveBayesTrainer(options.require("smoothing").number(1e-9, 1e6)).train(dataset);
    }

    @Override
    public Map<String, Object> train(Examples examples, Setting options, long seed) {
        Map<String, Object> parameters = new TreeMap<>(super.train(examples, options, seed));
        parameters.put(
                COUNTS,
                examples.targets().stream().collect(Collectors.groupingBy(Object::toString, Collectors.counting())));
        return parameters;
    }

    /** Tribuo takes all labels to be equally likely, so their shares of the examples are multiplied in here. */
    @Override
    Function<Example<Label>, Prediction> classifier(Model<Label> model, Parameters parameters) {
        Map<String, Double> counts = new TreeMap<>();
        model.getOutputIDInfo()
                .getDomain()
                .forEach(label -> counts.put(
                        label.getLabel(),
                        parameters.get(COUNTS).get(label.getLabel()).number()));
        return example -> {
            Map<String, Double> odds = new TreeMap<>(counts);
            if (example.size() > 0) {
                model.predict(example)
                        .getOutputScores()
                        .forEach((name, label) ->
                                odds.computeIfPresent(name, (same, count) -> count * label.getScore()));
            }
            Map.Entry<String, Double> best = Collections.max(odds.entrySet(), Map.Entry.comparingByValue());
            return Prediction.of(
                    Examples.answer(best.getKey()),
                    best.getValue() / odds.values().stream().reduce(0.0, Double::sum));
        };
    }
}
