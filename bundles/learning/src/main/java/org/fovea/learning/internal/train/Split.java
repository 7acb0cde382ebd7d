package org.fovea.learning.internal.train;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.fovea.api.learning.Examples;
import org.fovea.api.learning.Trainer;

/** Examples to learn from, and others that are kept back to judge the model by. */
record Split(Examples training, Examples heldOut) {
    /**
     * Keeps back a share of the rows from one to before another, and all rows outside those. The share is the last
     * rows if they are in order of time, and else a seeded sample of each label that does not depend on their order.
     */
    static Split of(Fingerprints all, int from, int to, double share, boolean ordered, long seed) {
        Examples examples = all.examples();
        Map<String, List<Integer>> strata = new TreeMap<>();
        for (int row = from; row < to; row++) {
            Object stratum = examples.task() == Trainer.Task.CLASSIFY && !ordered
                    ? examples.targets().get(row)
                    : "";
            strata.computeIfAbsent(stratum.toString(), first -> new ArrayList<>())
                    .add(row);
        }
        Random random = new Random(seed);
        BitSet learned = new BitSet();
        for (List<Integer> rows : strata.values()) {
            if (!ordered) {
                rows.sort(Comparator.comparingLong(all::ofRow));
                Collections.shuffle(rows, random);
            }
            int kept = (int) Math.min(Math.round(share * rows.size()), rows.size() - 1);
            rows.subList(0, rows.size() - kept).forEach(learned::set);
        }
        return new Split(part(examples, learned::get), part(examples, row -> !learned.get(row)));
    }

    private static Examples part(Examples all, IntPredicate taken) {
        return new Examples(all.task(), all.features(), filter(all.rows(), taken), filter(all.targets(), taken));
    }

    private static <T> List<T> filter(List<T> list, IntPredicate taken) {
        return IntStream.range(0, list.size()).filter(taken).mapToObj(list::get).toList();
    }
}
