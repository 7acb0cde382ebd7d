package org.fovea.streams.internal.read;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.fovea.streams.internal.text.Header;
import org.fovea.streams.internal.text.Row;
import org.fovea.streams.internal.text.Shortcut;
import org.jspecify.annotations.Nullable;

/**
 * The streams of a table whose rows name their node. Such rows tend to come round in the same order, so each name
 * remembers the one that followed it, and most rows cost a comparison instead of a look-up.
 */
final class NamedTargets extends Targets {
    private static final int SPARE_NAMES = 100_000;
    private static final int LONGEST_KEPT_NAME = 500;

    private final StreamNames names;
    private final int[] nodeCells;
    private final int measurementCell;
    private final List<@Nullable String> measurements;
    private final int[] keyCells;

    // Names are numbered as they appear. A name's key is its cells, each after its length.
    private final Map<String, Integer> numbers = new HashMap<>();
    private char[] keys = new char[0];
    private int[] keyStarts = new int[2];
    private int[] followers = new int[2];
    private boolean[] needsNoQuotes = new boolean[2];
    private int last;

    /** Where in the keys the next cell of the expected name starts. */
    private int expectedCell;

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
                .sorted()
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

    @Override
    int[] nameCells() {
        return keyCells;
    }

    @Override
    int expect() {
        int number = followers[last];
        expectedCell = needsNoQuotes[number] ? keyStarts[number] : Shortcut.DECLINED;
        return number * measurements.size();
    }

    @Override
    int matchExpected(char[] text, int from) {
        if (expectedCell == Shortcut.DECLINED) {
            return Shortcut.DECLINED;
        }
        int length = keys[expectedCell];
        int start = expectedCell + 1;
        expectedCell = start + length;
        return Row.startsWith(text, from, keys, start, length) ? from + length : Shortcut.DECLINED;
    }

    @Override
    void confirm() {
        last = followers[last];
    }

    private boolean matches(int number, Row row) {
        int at = keyStarts[number];
        for (int cell : keyCells) {
            int length = keys[at++];
            if (length != row.end(cell) - row.start(cell)
                    || !Row.startsWith(row.chars(), row.start(cell), keys, at, length)) {
                return false;
            }
            at += length;
        }
        return true;
    }

    /** A name that is not kept borrows the next free number. */
    private int lookUp(Row row) {
        StringBuilder joined = new StringBuilder();
        for (int cell : keyCells) {
            int length = row.end(cell) - row.start(cell);
            joined.append((char) length).append(row.chars(), row.start(cell), length);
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
            needsNoQuotes[number] = true;
            for (int cell : keyCells) {
                needsNoQuotes[number] &= Shortcut.needsNoQuotes(row.chars(), row.start(cell), row.end(cell));
            }
        }
        return number;
    }

    private void keep(String key, int number) {
        numbers.put(key, number);
        if (number + 1 == keyStarts.length) {
            keyStarts = Arrays.copyOf(keyStarts, keyStarts.length * 2);
            followers = Arrays.copyOf(followers, keyStarts.length);
            needsNoQuotes = Arrays.copyOf(needsNoQuotes, keyStarts.length);
        }
        keyStarts[number + 1] = keyStarts[number] + key.length();
        if (keyStarts[number + 1] > keys.length) {
            keys = Arrays.copyOf(keys, keyStarts[number + 1] * 2);
        }
        key.getChars(0, key.length(), keys, keyStarts[number]);
    }

    private void resolve(Row row, int first) {
        for (int cell : nodeCells) {
            row.requireName(cell, "node");
        }
        if (measurementCell != Header.ABSENT) {
            row.requireName(measurementCell, "measurement");
        }
        List<String> parts = Arrays.stream(nodeCells).mapToObj(row::text).toList();
        String named = measurementCell == Header.ABSENT ? null : row.text(measurementCell);
        for (int i = 0; i < measurements.size(); i++) {
            String fixed = measurements.get(i);
            set(first + i, names.find(parts, fixed == null ? named : fixed, row, nodeCells[0]));
        }
    }
}
