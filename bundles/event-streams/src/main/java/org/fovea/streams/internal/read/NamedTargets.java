package org.fovea.streams.internal.read;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.fovea.streams.internal.text.Header;
import org.fovea.streams.internal.text.Row;
import org.jspecify.annotations.Nullable;

/**
 * The streams of a table whose rows name their node. Such rows tend to come round in the same order, so each name
 * remembers the one that followed it, and most rows cost a comparison instead of a look-up.
 */
final class NamedTargets implements Layout.Targets {
    private static final int SPARE_NAMES = 100_000;
    private static final int LONGEST_KEPT_NAME = 500;

    private final StreamNames names;
    private final int[] nodeCells;
    private final int measurementCell;
    private final List<@Nullable String> measurements;
    private final int[] keyCells;
    private final Map<String, Entry> entries = new HashMap<>();
    private Entry last = new Entry(new char[0][], new Target[0]);

    /**
     * Prepares for one table.
     *
     * @param measurements one for each value column; null where the row or the options say it
     */
    NamedTargets(StreamNames names, int[] nodeCells, int measurementCell, List<@Nullable String> measurements) {
        this.names = names;
        this.nodeCells = nodeCells;
        this.measurementCell = measurementCell;
        this.measurements = measurements;
        this.keyCells = IntStream.concat(Arrays.stream(nodeCells), IntStream.of(measurementCell))
                .filter(cell -> cell != Header.ABSENT)
                .toArray();
    }

    int firstCell() {
        return nodeCells[0];
    }

    @Override
    public Target[] of(Row row) {
        Entry entry = last.next;
        if (entry == null || !matches(entry, row)) {
            entry = lookUp(row);
            last.next = entry.kept ? entry : null;
        }
        last = entry;
        return entry.targets;
    }

    private boolean matches(Entry entry, Row row) {
        for (int i = 0; i < keyCells.length; i++) {
            if (!row.holds(keyCells[i], entry.key[i])) {
                return false;
            }
        }
        return true;
    }

    private Entry lookUp(Row row) {
        StringBuilder joined = new StringBuilder();
        for (int cell : keyCells) {
            joined.append(row.chars(), row.start(cell), row.end(cell) - row.start(cell))
                    .append('\n');
        }
        String key = joined.toString();
        Entry entry = entries.get(key);
        if (entry == null) {
            entry = new Entry(Arrays.stream(keyCells).mapToObj(row::copy).toArray(char[][]::new), resolve(row));
            if (entries.size() < names.size() + SPARE_NAMES && key.length() <= LONGEST_KEPT_NAME) {
                entry.kept = true;
                entries.put(key, entry);
            }
        }
        return entry;
    }

    private Target[] resolve(Row row) {
        for (int cell : keyCells) {
            String what = cell == measurementCell ? "measurement" : "node";
            if (row.isEmpty(cell)) {
                throw row.bad(cell, "missing-name", "the " + what + " is missing", null);
            }
            if (row.fields(cell) != null || row.text(cell).lines().count() > 1) {
                throw row.bad(cell, "bad-name", row.quoted(cell) + " is not the name of a " + what, null);
            }
        }
        List<String> parts = Arrays.stream(nodeCells).mapToObj(row::text).toList();
        String named = measurementCell == Header.ABSENT ? null : row.text(measurementCell);
        Target[] targets = new Target[measurements.size()];
        for (int i = 0; i < targets.length; i++) {
            String fixed = measurements.get(i);
            targets[i] = names.find(parts, fixed == null ? named : fixed, row, firstCell());
        }
        return targets;
    }

    private static final class Entry {
        final char[][] key;
        final Target[] targets;
        boolean kept;

        @Nullable
        Entry next;

        Entry(char[][] key, Target[] targets) {
            this.key = key;
            this.targets = targets;
        }
    }
}
