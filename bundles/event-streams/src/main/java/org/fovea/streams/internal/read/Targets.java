package org.fovea.streams.internal.read;

import java.util.Arrays;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.streams.internal.text.Row;
import org.fovea.streams.internal.text.Shortcut;

/**
 * Where the values of a table go; as it stands, the same for every row. What each value needs lies in flat arrays,
 * since following a pointer for each of 100,000 streams costs more than parsing its number.
 */
class Targets {
    private Target[] targets = new Target[1];
    private int[] streams = new int[1];
    private Findings.Kind[] kinds = new Findings.Kind[1];

    /** The index of the target of a row's first value. Those of its other values follow. */
    int firstOf(Row row) {
        return 0;
    }

    /** The cells that say where a row's values go, in ascending order. */
    int[] nameCells() {
        return new int[0];
    }

    /** What {@link #firstOf} will give if the next row has the name that is expected. */
    int expect() {
        return 0;
    }

    /** Where the next cell of the expected name ends, if the text goes on with it; else {@link Shortcut#DECLINED}. */
    int matchExpected(char[] text, int from) {
        return Shortcut.DECLINED;
    }

    /** Hears that the row had the expected name. */
    void confirm() {
        // Every row is alike.
    }

    /** The cell that names the stream of a value. */
    int nodeCell(int valueCell) {
        return valueCell;
    }

    final void set(int index, Target target) {
        if (index == targets.length) {
            targets = Arrays.copyOf(targets, index * 2);
            streams = Arrays.copyOf(streams, index * 2);
            kinds = Arrays.copyOf(kinds, index * 2);
        }
        targets[index] = target;
        streams[index] = target.stream();
        kinds[index] = target.kind();
    }

    /** Whether the target is a declared stream of a measurement that has had a number. */
    final boolean takesNumbers(int index) {
        return index < kinds.length
                && kinds[index] != null
                && streams[index] != StreamCatalog.NONE
                && kinds[index].numeric;
    }

    final Target get(int index) {
        return targets[index];
    }

    final int stream(int index) {
        return streams[index];
    }

    final Findings.Kind kind(int index) {
        return kinds[index];
    }
}
