package org.fovea.tribuo.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.fovea.api.learning.Examples;
import org.fovea.api.learning.Named;
import org.fovea.api.learning.Setting;
import org.fovea.api.learning.Trainer;
import org.osgi.service.component.annotations.Component;
import org.tribuo.Model;
import org.tribuo.classification.dtree.CARTClassificationTrainer;
import org.tribuo.classification.dtree.impurity.GiniIndex;
import org.tribuo.regression.rtree.CARTRegressionTrainer;
import org.tribuo.regression.rtree.impurity.MeanSquaredError;

/** A decision tree, grown by CART. */
@Component(service = Trainer.class, property = Named.PROPERTY + "=tree")
public final class TreeTrainer extends TribuoTrainer {
    private static final int MOST_VALUES = 256;

    @Override
    public String name() {
        return "tree";
    }

    @Override
    public List<Task> tasks() {
        return List.of(Task.CLASSIFY, Task.REGRESS);
    }

    @Override
    public Map<String, String> options() {
        return Map.of("depth", "8", "split", "2");
    }

    @Override
    Encoding encoding(Examples examples, Setting options) {
        return Encoding.fit(examples, Encoding.Style.RAW, 0);
    }

    @Override
    Model<?> fit(Datasets data, Examples examples, Setting options, long seed) {
        int depth = options.require("depth").whole(1, 100);
        float split = options.require("split").whole(1, 1_000_000);
        return examples.task() == Task.CLASSIFY
                ? new CARTClassificationTrainer(depth, split, 0, 1, new GiniIndex(), seed)
                        .train(data.labelled(examples))
                : new CARTRegressionTrainer(depth, split, 0, 1, new MeanSquaredError(), seed)
                        .train(data.numbered(coarse(examples)));
    }

    /** Tribuo's regression trees take time in the rows times their distinct values, so each column keeps few of those. */
    private static Examples coarse(Examples examples) {
        List<List<Object>> rows =
                examples.rows().stream().<List<Object>>map(ArrayList::new).toList();
        for (int i = 0; i < examples.features().size(); i++) {
            int feature = i;
            double[] values = rows.stream()
                    .map(row -> row.get(feature))
                    .filter(Double.class::isInstance)
                    .mapToDouble(Examples::number)
                    .distinct()
                    .sorted()
                    .toArray();
            int step = (values.length + MOST_VALUES - 1) / MOST_VALUES;
            for (List<Object> row : step > 1 ? rows : List.<List<Object>>of()) {
                int rank = Arrays.binarySearch(values, Examples.number(row.get(feature)));
                row.set(feature, values[Math.min(values.length - 1, rank / step * step + step / 2)]);
            }
        }
        return new Examples(examples.task(), examples.features(), rows, examples.targets());
    }
}
