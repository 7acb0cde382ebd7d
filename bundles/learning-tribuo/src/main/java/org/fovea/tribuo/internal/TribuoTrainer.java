package org.fovea.tribuo.internal;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.StreamSupport;
import org.fovea.api.functions.Prediction;
import org.fovea.api.learning.Examples;
import org.fovea.api.learning.Parameters;
import org.fovea.api.learning.Setting;
import org.fovea.api.learning.Trainer;
import org.tribuo.Example;
import org.tribuo.Model;
import org.tribuo.classification.Label;
import org.tribuo.classification.LabelFactory;
import org.tribuo.regression.RegressionFactory;
import org.tribuo.regression.Regressor;

/** A kind whose models Tribuo also applies, and which are stored as its protobuf. */
abstract class TribuoTrainer implements Trainer {
    private static final String MODEL = "tribuo";
    private static final String USUAL = "commonestLabel";

    abstract Encoding encoding(Examples examples, Setting options);

    abstract Model<?> fit(Datasets data, Examples examples, Setting options, long seed);

    boolean isSparse() {
        return false;
    }

    static Encoding scaled(Examples examples, Setting options) {
        return Encoding.fit(
                examples, options.require("scale").truth() ? Encoding.Style.STANDARD : Encoding.Style.RAW, 0);
    }

    @Override
    public final Map<String, Object> train(Examples examples, Setting options, long seed) {
        Encoding encoding = encoding(examples, options);
        Map<String, Object> parameters = encoding.with(
                Map.of(MODEL, SafeProto.write(fit(new Datasets(encoding, isSparse()), examples, options, seed))));
        if (isSparse()) {
            Map<String, Long> counts = examples.targets().stream()
                    .collect(Collectors.groupingBy(Object::toString, TreeMap::new, Collectors.counting()));
            parameters.put(
                    USUAL,
                    Collections.max(counts.entrySet(), Map.Entry.comparingByValue())
                            .getKey());
        }
        return parameters;
    }

    @Override
    public final Function<List<?>, Prediction> load(Parameters parameters, int features) {
        Encoding encoding = Encoding.read(parameters, features);
        Datasets data = new Datasets(encoding, isSparse());
        Model<?> model = SafeProto.read(parameters.get(MODEL).text());
        if (model.validate(Regressor.class)) {
            Model<Regressor> regression = model.castModel(Regressor.class);
            return values -> Prediction.of(regression
                    .predict(data.example(RegressionFactory.UNKNOWN_REGRESSOR, encoding.apply(values)))
                    .getOutput()
                    .getValues()[0]);
        }
        Model<Label> classifier = model.castModel(Label.class);
        Prediction usual =
                Prediction.of(isSparse() ? Examples.answer(parameters.get(USUAL).text()) : "");
        return values -> {
            Example<Label> example = data.example(LabelFactory.UNKNOWN_LABEL, encoding.apply(values));
            if (isSparse() && !knowsSome(classifier, example)) {
                return usual;
            }
            Label label = classifier.predict(example).getOutput();
            return Prediction.of(
                    Examples.answer(label.getLabel()),
                    classifier.generatesProbabilities() ? label.getScore() : Double.NaN);
        };
    }

    /** Tribuo has no answer otherwise. */
    private static boolean knowsSome(Model<Label> model, Example<Label> example) {
        return StreamSupport.stream(example.spliterator(), false)
                .anyMatch(feature -> model.getFeatureIDMap().getID(feature.getName()) >= 0);
    }
}
