package org.fovea.tribuo.internal;

import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import org.fovea.api.learning.Examples;
import org.tribuo.Example;
import org.tribuo.MutableDataset;
import org.tribuo.Output;
import org.tribuo.OutputFactory;
import org.tribuo.classification.Label;
import org.tribuo.classification.LabelFactory;
import org.tribuo.impl.ArrayExample;
import org.tribuo.provenance.SimpleDataSourceProvenance;
import org.tribuo.regression.RegressionFactory;
import org.tribuo.regression.Regressor;

/** Examples in Tribuo's form, under one encoding. */
final class Datasets {
    /** Held because the logging system keeps loggers, and their levels, only weakly. */
    private static final Logger LOG = Logger.getLogger("org.tribuo");

    static {
        // Its trainers report every step.
        LOG.setLevel(Level.SEVERE);
    }

    private final Encoding encoding;
    private final boolean sparse;

    /** They sort as the terms do, which is how Tribuo numbers them. */
    private final String[] names;

    /** A sparse example leaves out the terms that are 0. */
    Datasets(Encoding encoding, boolean sparse) {
        this.encoding = encoding;
        this.sparse = sparse;
        this.names = IntStream.range(0, encoding.terms().size())
                .mapToObj(term -> Integer.toString(100_000_000 + term))
                .toArray(String[]::new);
    }

    int terms() {
        return names.length;
    }

    MutableDataset<Label> labelled(Examples examples) {
        if (examples.targets().stream().distinct().count() < 2) {
            throw new IllegalArgumentException("all examples have the same label");
        }
        return of(
                examples,
                new LabelFactory(),
                row -> new Label(examples.targets().get(row).toString()));
    }

    MutableDataset<Regressor> numbered(Examples examples) {
        return of(
                examples,
                new RegressionFactory(),
                row -> new Regressor("y", Examples.number(examples.targets().get(row))));
    }

    <T extends Output<T>> MutableDataset<T> of(Examples examples, OutputFactory<T> factory, IntFunction<T> target) {
        MutableDataset<T> dataset = new MutableDataset<>(new SimpleDataSourceProvenance("examples", factory), factory);
        IntStream.range(0, examples.rows().size())
                .mapToObj(row -> example(
                        target.apply(row), encoding.apply(examples.rows().get(row))))
                .filter(example -> example.size() > 0)
                .forEach(dataset::add);
        return dataset;
    }

    <T extends Output<T>> Example<T> example(T output, double[] numbers) {
        if (!sparse) {
            return new ArrayExample<>(output, names, numbers);
        }
        int[] present = IntStream.range(0, numbers.length)
                .filter(term -> numbers[term] != 0)
                .toArray();
        return new ArrayExample<>(
                output,
                Arrays.stream(present).mapToObj(term -> names[term]).toArray(String[]::new),
                Arrays.stream(present).mapToDouble(term -> numbers[term]).toArray());
    }
}
