package org.fovea.tribuo.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.fovea.api.functions.Prediction;
import org.fovea.api.learning.Examples;
import org.fovea.api.learning.Named;
import org.fovea.api.learning.Parameters;
import org.fovea.api.learning.Setting;
import org.fovea.api.learning.Trainer;
import org.osgi.service.component.annotations.Component;
import org.tribuo.Model;
import org.tribuo.regression.RegressionFactory;
import org.tribuo.regression.Regressor;
import org.tribuo.regression.slm.SLMTrainer;

/** Least squares. Its file holds the weights and the bias as plain numbers. */
@Component(service = Trainer.class, property = Named.PROPERTY + "=linear")
public final class LinearTrainer implements Trainer {
    private static final double NEGLIGIBLE = 1e-6;

    @Override
    public String name() {
        return "linear";
    }

    @Override
    public List<Task> tasks() {
        return List.of(Task.REGRESS);
    }

    @Override
    public Map<String, Object> train(Examples examples, Setting options, long seed) {
        Encoding encoding = independent(Encoding.fit(examples, Encoding.Style.RAW, 0), examples);
        int terms = encoding.terms().size();
        DoubleSummaryStatistics targets =
                examples.targets().stream().mapToDouble(Examples::number).summaryStatistics();
        if (terms == 0 || targets.getMin() == targets.getMax()) {
            return encoding.with(Map.of("weights", Vectors.list(new double[terms]), "bias", targets.getAverage()));
        }
        Datasets data = new Datasets(encoding, false);
        Model<Regressor> model = new SLMTrainer(true).train(data.numbered(examples));
        ToDoubleFunction<double[]> line =
                point -> model.predict(data.example(RegressionFactory.UNKNOWN_REGRESSOR, point))
                        .getOutput()
                        .getValues()[0];
        // Tribuo's weights are those of normalised columns, so the line is read off around one example.
        double[] origin = encoding.apply(examples.rows().get(0));
        double[] weights = new double[terms];
        Arrays.setAll(weights, term -> {
            double[] moved = origin.clone();
            double step = Math.max(1, Math.abs(origin[term]));
            moved[term] += step;
            return (line.applyAsDouble(moved) - line.applyAsDouble(origin)) / step;
        });
        return encoding.with(Map.of(
                "weights", Vectors.list(weights), "bias", line.applyAsDouble(origin) - Vectors.dot(weights, origin)));
    }

    /** Without the terms that are constant or follow from earlier ones, which leave least squares no single answer. */
    private static Encoding independent(Encoding all, Examples examples) {
        List<double[]> rows = examples.rows().stream().map(all::apply).toList();
        double[] constant = new double[rows.size()];
        Arrays.fill(constant, 1 / Math.sqrt(rows.size()));
        List<double[]> basis = new ArrayList<>(List.of(constant));
        List<Encoding.Term> kept = new ArrayList<>();
        for (int i = 0; i < all.terms().size(); i++) {
            int term = i;
            double[] rest = rows.stream()
                    .mapToDouble(row -> row[term] - rows.get(0)[term])
                    .toArray();
            double whole = Math.sqrt(Vectors.dot(rest, rest));
            for (double[] unit : basis) {
                double share = Vectors.dot(rest, unit);
                Arrays.setAll(rest, row -> rest[row] - share * unit[row]);
            }
            double left = Math.sqrt(Vectors.dot(rest, rest));
            if (left > NEGLIGIBLE * whole) {
                basis.add(Arrays.stream(rest).map(x -> x / left).toArray());
                kept.add(all.terms().get(term));
            }
        }
        return new Encoding(kept);
    }

    @Override
    public Function<List<?>, Prediction> load(Parameters parameters, int features) {
        Encoding encoding = Encoding.read(parameters, features);
        double[] weights = parameters.get("weights").numbers(encoding.terms().size());
        double bias = parameters.get("bias").number();
        return values -> Prediction.of(bias + Vectors.dot(weights, encoding.apply(values)));
    }
}
