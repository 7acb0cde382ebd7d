package org.fovea.live.internal.store;

import java.time.Instant;
import java.util.List;
import java.util.function.Function;

/** Frees what is past its retention, a little at a time, so that no writer waits long. */
public final class Housekeeping {
    /** The most rows that one statement looks at. */
    static final int ROWS = 500;

    private static final int MOST_ROUNDS = 400;

    private Housekeeping() {}

    /**
     * Makes one pass.
     *
     * @param neededFrom the event time from which recovery reads
     * @param deliveredUpTo the entry of output that every receiver has
     */
    public static void run(Database database, Instant receivedBefore, long neededFrom, long deliveredUpTo) {
        List<Function<Sql, Integer>> chores = List.of(
                sql -> Journal.prune(sql, receivedBefore, neededFrom),
                sql -> SetAsideTable.prune(sql, receivedBefore),
                sql -> OutputTable.prune(sql, receivedBefore, deliveredUpTo),
                KnowledgeTable::prune,
                ModelTable::prune,
                KeyTable::prune);
        for (Function<Sql, Integer> chore : chores) {
            int round = 0;
            while (round < MOST_ROUNDS && database.change(chore) > 0) {
                round++;
            }
        }
    }
}
