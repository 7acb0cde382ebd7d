package org.fovea.learning.internal.kinds;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.fovea.api.learning.Parameters;
import org.fovea.learning.internal.Learning;

/** A feed-forward network with one output. Immutable once it has been trained. */
record Network(List<Layer> layers) {
    static Network read(Parameters parameters, int inputs) {
        List<Layer> layers = new ArrayList<>();
        int width = inputs;
        for (Parameters layer : parameters.get("layers").items()) {
            double[][] weights = layer.get("weights").matrix(width);
            width = weights.length;
            String activation = layer.get("activation").text();
            if (!activation.equals("sigmoid") && !activation.equals("none")) {
                throw layer.get("activation").mustBe("sigmoid or none");
            }
            double[] biases =
                    layer.get("biases").isPresent() ? layer.get("biases").numbers(width) : new double[width];
            layers.add(new Layer(weights, biases, activation.equals("sigmoid")));
        }
        if (layers.isEmpty() || width != 1) {
            throw parameters.get("layers").mustBe("a list that ends in a layer with one row of weights");
        }
        return new Network(layers);
    }

    Map<String, Object> write() {
        return Map.of("layers", layers.stream().map(Layer::write).toList());
    }

    double apply(double[] inputs) {
        double[] values = inputs;
        for (Layer layer : layers) {
            values = layer.apply(values);
        }
        return values[0];
    }

    /** A row of weights and a bias for each of its outputs. */
    static final class Layer {
        private final double[][] weights;
        private final double[] biases;
        private final boolean sigmoid;

        Layer(double[][] weights, double[] biases, boolean sigmoid) {
            this.weights = weights;
            this.biases = biases;
            this.sigmoid = sigmoid;
        }

        double[] apply(double[] inputs) {
            double[] outputs = biases.clone();
            for (int i = 0; i < outputs.length; i++) {
                for (int j = 0; j < inputs.length; j++) {
                    outputs[i] += weights[i][j] * inputs[j];
                }
                outputs[i] = sigmoid ? Learning.sigmoid(outputs[i]) : outputs[i];
            }
            return outputs;
        }

        /** One step of backpropagation through sigmoids. Takes the errors of its outputs, and gives those of its inputs. */
        double[] learn(double[] inputs, double[] outputs, double[] errors, double rate) {
            double[] earlier = new double[inputs.length];
            for (int i = 0; i < outputs.length; i++) {
                double delta = errors[i] * outputs[i] * (1 - outputs[i]);
                for (int j = 0; j < inputs.length; j++) {
                    earlier[j] += delta * weights[i][j];
                    weights[i][j] += rate * delta * inputs[j];
                }
                biases[i] += rate * delta;
            }
            return earlier;
        }

        private Map<String, Object> write() {
            return Map.of(
                    "weights", Arrays.stream(weights).map(Layer::list).toList(),
                    "biases", list(biases),
                    "activation", sigmoid ? "sigmoid" : "none");
        }

        private static List<Double> list(double[] numbers) {
            return Arrays.stream(numbers).boxed().toList();
        }
    }
}
