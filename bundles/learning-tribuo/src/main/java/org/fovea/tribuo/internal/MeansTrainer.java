package org.fovea.tribuo.internal;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fovea.api.functions.Prediction;
import org.fovea.api.learning.Examples;
import org.fovea.api.learning.Named;
import org.fovea.api.learning.Parameters;
import org.fovea.api.learning.Setting;
import org.fovea.api.learning.Trainer;
import org.osgi.service.component.annotations.Component;
import org.tribuo.Dataset;
import org.tribuo.clustering.ClusterID;
import org.tribuo.clustering.ClusteringFactory;
import org.tribuo.clustering.kmeans.KMeansTrainer;
import org.tribuo.math.distance.L2Distance;
import org.tribuo.math.la.DenseVector;

/** k-means, the best of several starts. Its file holds the centres in the features' own units, lowest first. */
@Component(service = Trainer.class, property = Named.PROPERTY + "=k-means")
public final class MeansTrainer implements Trainer {
    private static final int ITERATIONS = 100;

    @Override
    public String name() {
        return "k-means";
    }

    @Override
    public List<Task> tasks() {
        return List.of(Task.CLUSTER);
    }

    @Override
    public Map<String, String> options() {
        return Map.of("k", "2", "starts", "5", "scale", "true");
    }

    @Override
    public Map<String, Object> train(Examples examples, Setting options, long seed) {
        Encoding encoding = TribuoTrainer.scaled(examples, options);
        int k = options.require("k")
                .whole(1, (int) examples.rows().stream().distinct().count());
        Dataset<ClusterID> data = new Datasets(encoding, false)
                .of(examples, new ClusteringFactory(), row -> ClusteringFactory.UNASSIGNED_CLUSTER_ID);
        List<double[]> points = examples.rows().stream().map(encoding::apply).toList();
        KMeansTrainer trainer =
                new KMeansTrainer(k, ITERATIONS, new L2Distance(), KMeansTrainer.Initialisation.PLUSPLUS, 1, seed);
        List<double[]> best = Stream.generate(
                        () -> Arrays.stream(trainer.train(data).getCentroidVectors())
                                .map(DenseVector::toArray)
                                .sorted(Arrays::compare)
                                .toList())
                .limit(options.require("starts").whole(1, 1000))
                .min(Comparator.comparingDouble(centres -> points.stream()
                        .mapToDouble(point -> Math.pow(nearest(centres, point).score(), 2))
                        .sum()))
                .orElseThrow();
        return encoding.with(Map.of(
                "centres",
                best.stream()
                        .map(centre -> Vectors.list(convert(centre, encoding, true)))
                        .toList()));
    }

    @Override
    public Function<List<?>, Prediction> load(Parameters parameters, int features) {
        Encoding encoding = Encoding.read(parameters, features);
        List<double[]> centres = Arrays.stream(
                        parameters.get("centres").matrix(encoding.terms().size()))
                .map(centre -> convert(centre, encoding, false))
                .toList();
        return values -> nearest(centres, encoding.apply(values));
    }

    private static double[] convert(double[] centre, Encoding encoding, boolean toOwnUnits) {
        return IntStream.range(0, centre.length)
                .mapToDouble(i -> {
                    Encoding.Term term = encoding.terms().get(i);
                    if (!term.kind().equals("number")) {
                        return centre[i];
                    }
                    return toOwnUnits ? centre[i] * term.b() + term.a() : (centre[i] - term.a()) / term.b();
                })
                .toArray();
    }

    private static Prediction nearest(List<double[]> centres, double[] point) {
        int best = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < centres.size(); i++) {
            double distance = Vectors.distance(centres.get(i), point);
            best = distance < least ? i : best;
            least = Math.min(least, distance);
        }
        return Prediction.of(best, least);
    }
}
