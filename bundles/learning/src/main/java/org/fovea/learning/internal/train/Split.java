package org.fovea.learning.internal.train;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.fovea.api.learning.Examples;
import org.fovea.api.learning.Trainer;

/** Examples to learn from, and others that are kept back to judge the model by. */
record Split(Examples training, Examples heldOut) {
    /** Takes the last rows if they are in order of time, and else a seeded sample with the same share of each label. */
    static Split of(Examples all, double share, boolean ordered, long seed) {
        Map<Object, List<Integer>> strata = new LinkedHashMap<>();
        for (int row = 0; row < all.rows().size(); row++) {
            Object stratum = all.task() == Trainer.Task.CLASSIFY && !ordered
                    ? all.targets().get(row)
                    : "";
            strata.computeIfAbsent(stratum, first -> new ArrayList<>()).add(row);
        }
        Random random = new Random(seed);
        BitSet kept = new BitSet();
        for (List<Integer> rows : strata.values()) {
            if (!ordered) {
                Collections.shuffle(rows, random);
            }
            int count = (int) Math.min(Math.round(share * rows.size()), rows.size() - 1);
            rows.subList(rows.size() - count, rows.size()).forEach(kept::set);
        }
        return new Split(part(all, row -> !kept.get(row)), part(all, kept::get));
    }

    private static Examples part(Examples all, IntPredicate taken) {
        return new Examples(all.task(), all.features(), filter(all.rows(), taken), filter(all.targets(), taken));
    }

    private static <T> List<T> filter(List<T> list, IntPredicate taken) {
        return IntStream.range(0, list.size()).filter(taken).mapToObj(list::get).toList();
    }
}
