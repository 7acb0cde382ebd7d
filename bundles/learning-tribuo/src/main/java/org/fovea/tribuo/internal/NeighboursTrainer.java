package org.fovea.tribuo.internal;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fovea.api.learning.Examples;
import org.fovea.api.learning.Named;
import org.fovea.api.learning.Setting;
import org.fovea.api.learning.Trainer;
import org.osgi.service.component.annotations.Component;
import org.tribuo.Model;
import org.tribuo.Output;
import org.tribuo.classification.ensemble.VotingCombiner;
import org.tribuo.common.nearest.KNNModel;
import org.tribuo.common.nearest.KNNTrainer;
import org.tribuo.ensemble.EnsembleCombiner;
import org.tribuo.math.distance.L2Distance;
import org.tribuo.math.neighbour.NeighboursQueryFactoryType;

/** The vote or the mean of the k nearest examples. */
@Component(service = Trainer.class, property = Named.PROPERTY + "=knn")
public final class NeighboursTrainer extends TribuoTrainer {
    private static final int MOST_REPEATS = 5_000;

    @Override
    public String name() {
        return "knn";
    }

    @Override
    public List<Task> tasks() {
        return List.of(Task.CLASSIFY, Task.REGRESS);
    }

    @Override
    public Map<String, String> options() {
        return Map.of("k", "3", "scale", "true");
    }

    @Override
    Encoding encoding(Examples examples, Setting options) {
        return scaled(examples, options);
    }

    @Override
    Model<?> fit(Datasets data, Examples examples, Setting options, long seed) {
        int k = options.require("k").whole(1, examples.rows().size());
        NeighboursQueryFactoryType search =
                suitsATree(examples) ? NeighboursQueryFactoryType.KD_TREE : NeighboursQueryFactoryType.BRUTE_FORCE;
        return examples.task() == Task.CLASSIFY
                ? trainer(k, search, new VotingCombiner()).train(data.labelled(examples))
                : trainer(k, search, new MeanCombiner()).train(data.numbered(examples));
    }

    /** Tribuo builds its k-d tree in a time that is quadratic in the repeats of one value, and categories are all repeats. */
    private static boolean suitsATree(Examples examples) {
        return IntStream.range(0, examples.features().size()).allMatch(feature -> {
            Map<Object, Long> repeats = examples.rows().stream()
                    .collect(Collectors.groupingBy(row -> row.get(feature), Collectors.counting()));
            return examples.rows().get(0).get(feature) instanceof Double
                    && Collections.max(repeats.values()) <= MOST_REPEATS;
        });
    }

    private static <T extends Output<T>> KNNTrainer<T> trainer(
            int k, NeighboursQueryFactoryType search, EnsembleCombiner<T> combiner) {
        return new KNNTrainer<>(k, new L2Distance(), 1, combiner, KNNModel.Backend.INNERTHREADPOOL, search);
    }
}
