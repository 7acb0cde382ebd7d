package org.fovea.tribuo.internal;

import java.util.List;
import java.util.Map;
import org.fovea.api.learning.Examples;
import org.fovea.api.learning.Named;
import org.fovea.api.learning.Setting;
import org.fovea.api.learning.Trainer;
import org.osgi.service.component.annotations.Component;
import org.tribuo.Model;
import org.tribuo.classification.mnb.MultinomialNaiveBayesTrainer;

/** Multinomial naive Bayes over the words of texts, and over the bins that numbers fall in. */
@Component(service = Trainer.class, property = Named.PROPERTY + "=naive-bayes")
public final class BayesTrainer extends TribuoTrainer {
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
        return new MultinomialNaiveBayesTrainer(options.require("smoothing").number(1e-9, 1e6))
                .train(data.labelled(examples));
    }
}
