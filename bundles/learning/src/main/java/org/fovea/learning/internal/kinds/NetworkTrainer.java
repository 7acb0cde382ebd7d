package org.fovea.learning.internal.kinds;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.fovea.api.functions.Prediction;
import org.fovea.api.learning.Examples;
import org.fovea.api.learning.Parameters;
import org.fovea.api.learning.Setting;
import org.fovea.api.learning.Trainer;

/**
 * A network with one hidden layer of sigmoids, trained by backpropagation after each example. Columns that leave 0..1
 * are scaled to it, by further layers without an activation.
 */
public final class NetworkTrainer implements Trainer {
    private static final double MOST_STEPS = 2e10;

    @Override
    public String name() {
        return "network";
    }

    @Override
    public List<Task> tasks() {
        return List.of(Task.REGRESS);
    }

    @Override
    public Map<String, String> options() {
        return Map.of("hidden", "3", "rate", "0.5", "epochs", "5000");
    }

    @Override
    public Map<String, Object> train(Examples examples, Setting options, long seed) {
        int width = examples.features().size();
        int hidden = options.require("hidden").whole(1, 1000);
        double rate = options.require("rate").number(1e-6, 100);
        int epochs = options.require("epochs").whole(1, 10_000_000);
        if ((double) epochs * examples.rows().size() * hidden * (width + 10) > MOST_STEPS) {
            throw new IllegalArgumentException("this many examples would take very long; add --set epochs=100");
        }
        double[][] rows = examples.rows().stream().map(NetworkTrainer::numbers).toArray(double[][]::new);
        double[] targets = numbers(examples.targets());
        Network.Layer scaling = scaling(rows, width);
        double[][] inputs = Arrays.stream(rows).map(scaling::apply).toArray(double[][]::new);
        Span span = Span.of(Arrays.stream(targets));

        Random random = new Random(seed);
        Network.Layer first = random(width, hidden, random);
        Network.Layer second = random(hidden, 1, random);
        List<Integer> order =
                new ArrayList<>(IntStream.range(0, rows.length).boxed().toList());
        for (int epoch = 0; epoch < epochs; epoch++) {
            Collections.shuffle(order, random);
            for (int row : order) {
                double[] middle = first.apply(inputs[row]);
                double[] output = second.apply(middle);
                double[] error = {(targets[row] - span.least) / span.width - output[0]};
                first.learn(inputs[row], middle, second.learn(middle, output, error, rate), rate);
            }
        }
        Network.Layer back = new Network.Layer(new double[][] {{span.width}}, new double[] {span.least}, false);
        return new Network(List.of(scaling, first, second, back)).write();
    }

    @Override
    public Function<List<?>, Prediction> load(Parameters parameters, int features) {
        Network network = Network.read(parameters, features);
        return values -> Prediction.of(network.apply(numbers(values)));
    }

    private static Network.Layer scaling(double[][] rows, int width) {
        double[][] weights = new double[width][width];
        double[] biases = new double[width];
        IntStream.range(0, width).forEach(column -> {
            Span span = Span.of(Arrays.stream(rows).mapToDouble(row -> row[column]));
            weights[column][column] = 1 / span.width;
            biases[column] = 0 - span.least / span.width;
        });
        return new Network.Layer(weights, biases, false);
    }

    private static Network.Layer random(int inputs, int outputs, Random random) {
        double[][] weights = new double[outputs][];
        Arrays.setAll(weights, row -> random.doubles(inputs).map(x -> x - 0.5).toArray());
        return new Network.Layer(
                weights, random.doubles(outputs).map(x -> x - 0.5).toArray(), true);
    }

    private static double[] numbers(List<?> values) {
        double[] numbers = new double[values.size()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = Examples.number(values.get(i));
        }
        return numbers;
    }

    private record Span(double least, double width) {
        static Span of(DoubleStream values) {
            DoubleSummaryStatistics all = values.summaryStatistics();
            return all.getMin() >= 0 && all.getMax() <= 1
                    ? new Span(0, 1)
                    : new Span(all.getMin(), all.getMax() > all.getMin() ? all.getMax() - all.getMin() : 1);
        }
    }
}
