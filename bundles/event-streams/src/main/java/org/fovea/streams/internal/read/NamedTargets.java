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
final class NamedTargets extends Targets {
    private static final int SPARE_NAMES = 100_000;
    private static final int LONGEST_KEPT_NAME = 500;
    private static final char END = '\n';

    private final StreamNames names;
    private final int[] nodeCells;
    private final int measurementCell;
    private final List<@Nullable String> measurements;
    private final int[] keyCells;

    // Names are numbered as they appear. A name's key is its cells, each followed by END.
    private final Map<String, Integer> numbers = new HashMap<>();
    private char[] keys = new char[0];
    private int[] keyStarts = new int[2];
    private int[] followers = new int[2];
    private int last;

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

    @Override
    int nodeCell(int valueCell) {
        return nodeCells[0];
    }

    @Override
    int firstOf(Row row) {
        int number = followers[last];
        if (numbers.isEmpty() || !matches(number, row)) {
            number = lookUp(row);
            if (number == numbers.size()) {
                return number * measurements.size();
            }
            followers[last] = number;
        }
        last = number;
        return number * measurements.size();
    }

    private boolean matches(int number, Row row) {
        char[] chars = row.chars();
        int at = keyStarts[number];
        int keyEnd = keyStarts[number + 1];
        for (int cell : keyCells) {
            int start = row.start(cell);
            int length = row.end(cell) - start;
            if (at + length >= keyEnd || keys[at + length] != END) {
                return false;
            }
            for (int i = 0; i < length; i++) {
                if (keys[at + i] != chars[start + i]) {
                    return false;
                }
            }
            at += length + 1;
        }
        return true;
    }

    /** A name that is not kept borrows the next free number. */
    private int lookUp(Row row) {
        StringBuilder joined = new StringBuilder();
        for (int cell : keyCells) {
            joined.append(row.chars(), row.start(cell), row.end(cell) - row.start(cell))
                    .append(END);
        }
        String key = joined.toString();
        Integer known = numbers.get(key);
        if (known != null) {
            return known;
        }
        int number = numbers.size();
        resolve(row, number * measurements.size());
        if (number < names.size() + SPARE_NAMES && key.length() <= LONGEST_KEPT_NAME) {
            keep(key, number);
        }
        return number;
    }

    private void keep(String key, int number) {
        numbers.put(key, number);
        if (number + 1 == keyStarts.length) {
            keyStarts = Arrays.copyOf(keyStarts, keyStarts.length * 2);
            followers = Arrays.copyOf(followers, keyStarts.length);
        }
        keyStarts[number + 1] = keyStarts[number] + key.length();
        if (keyStarts[number + 1] > keys.length) {
            keys = Arrays.copyOf(keys, keyStarts[number + 1] * 2);
        }
        key.getChars(0, key.length(), keys, keyStarts[number]);
    }

    private void resolve(Row row, int first) {
        for (int cell : keyCells) {
            row.requireName(cell, cell == measurementCell ? "measurement" : "node");
        }
        List<String> parts = Arrays.stream(nodeCells).mapToObj(row::text).toList();
        String named = measurementCell == Header.ABSENT ? null : row.text(measurementCell);
        for (int i = 0; i < measurements.size(); i++) {
            String fixed = measurements.get(i);
            set(first + i, names.find(parts, fixed == null ? named : fixed, row, nodeCells[0]));
        }
    }
}
