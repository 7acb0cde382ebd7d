package org.fovea.tribuo.internal;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.fovea.api.functions.Prediction;
import org.fovea.api.learning.Examples;
import org.fovea.api.learning.Parameters;
import org.fovea.api.learning.Setting;
import org.fovea.api.learning.Trainer;
import org.tribuo.Example;
import org.tribuo.Model;
import org.tribuo.Output;
import org.tribuo.classification.Label;
import org.tribuo.classification.LabelFactory;
import org.tribuo.regression.RegressionFactory;
import org.tribuo.regression.Regressor;

/** A kind whose models Tribuo also applies, and which are stored as its protobuf. */
abstract class TribuoTrainer implements Trainer {
    private static final String MODEL = "tribuo";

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
    public Map<String, Object> train(Examples examples, Setting options, long seed) {
        Encoding encoding = encoding(examples, options);
        return encoding.with(
                Map.of(MODEL, SafeProto.write(fit(new Datasets(encoding, isSparse()), examples, options, seed))));
    }

    @Override
    public final Function<List<?>, Prediction> load(Parameters parameters, int features) {
        Encoding encoding = Encoding.read(parameters, features);
        Datasets data = new Datasets(encoding, isSparse());
        Model<?> model = SafeProto.read(parameters.get(MODEL).text());
        if (model.validate(Regressor.class)) {
            Model<Regressor> regression = model.castModel(Regressor.class);
            return values -> Prediction.of(
                    ask(regression, data.example(RegressionFactory.UNKNOWN_REGRESSOR, encoding.apply(values)))
                            .getValues()[0]);
        }
        Function<Example<Label>, Prediction> classifier = classifier(model.castModel(Label.class), parameters);
        return values -> classifier.apply(data.example(LabelFactory.UNKNOWN_LABEL, encoding.apply(values)));
    }

    Function<Example<Label>, Prediction> classifier(Model<Label> model, Parameters parameters) {
        return example -> {
            Label label = ask(model, example);
            return Prediction.of(
                    Examples.answer(label.getLabel()), model.generatesProbabilities() ? label.getScore() : Double.NaN);
        };
    }

    /** As a batch, since for a single example Tribuo's nearest neighbours sort all others. */
    private static <T extends Output<T>> T ask(Model<T> model, Example<T> example) {
        return model.predict(List.of(example)).get(0).getOutput();
    }
}
