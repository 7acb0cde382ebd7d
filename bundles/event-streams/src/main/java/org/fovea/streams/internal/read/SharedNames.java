package org.fovea.streams.internal.read;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.fovea.api.events.ReadOptions;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.source.InputException;
import org.fovea.streams.internal.text.Header;
import org.fovea.streams.internal.text.Row;

/** Finds streams by the names that files use, for any number of threads, and remembers those it found. */
public final class SharedNames {
    private static final int SPELLINGS_PER_STREAM = 3;
    private static final int LONGEST_KEPT_NAME = 500;

    private final StreamNames names;
    private final Map<Name, Integer> known = new ConcurrentHashMap<>();

    public SharedNames(StreamCatalog catalog) {
        names = new StreamNames(catalog, ReadOptions.DEFAULTS, new Findings());
    }

    /**
     * Throws a BadRow unless the cells name one declared stream.
     *
     * @param measurement {@link Header#ABSENT} if the row does not say
     */
    public int streamOf(Row row, int node, int measurement) {
        boolean measured = measurement != Header.ABSENT;
        if (measured && row.isEmpty(measurement)) {
            row.requireName(measurement, "measurement");
        }
        Name name = new Name(row.text(node), measured ? row.text(measurement) : "");
        Integer stream = known.get(name);
        if (stream != null) {
            return stream;
        }
        row.requireName(node, "node");
        if (measured) {
            row.requireName(measurement, "measurement");
        }
        int found = find(name, row, node);
        if (known.size() < (long) names.size() * SPELLINGS_PER_STREAM
                && name.node().length() + name.measurement().length() <= LONGEST_KEPT_NAME) {
            known.put(name, found);
        }
        return found;
    }

    private int find(Name name, Row row, int cell) {
        Target target;
        try {
            target = names.find(
                    List.of(name.node()), name.measurement().isEmpty() ? null : name.measurement(), row, cell);
        } catch (InputException severalMeasurements) {
            throw row.bad(
                    cell,
                    "missing-measurement",
                    "the measurement is missing, and " + row.quoted(cell) + " provides several",
                    null);
        }
        if (!target.isDeclared()) {
            throw row.bad(cell, "unknown-stream", "the knowledge declares no stream " + Row.quote(target.name()), null);
        }
        return target.stream();
    }

    private record Name(String node, String measurement) implements Comparable<Name> {
        /** Keeps look-ups quick among names with one hash code. */
        @Override
        public int compareTo(Name other) {
            int order = node.compareTo(other.node);
            return order != 0 ? order : measurement.compareTo(other.measurement);
        }
    }
}
