package org.fovea.streams.internal.read;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.fovea.api.events.Demand;
import org.fovea.api.events.Event;
import org.fovea.api.events.ReadOptions;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.source.InputException;
import org.fovea.streams.internal.text.Header;
import org.fovea.streams.internal.text.Row;
import org.jspecify.annotations.Nullable;

/** Finds streams by the names that files use, for any number of threads, and remembers those it found. */
public final class SharedNames {
    private static final int SPELLINGS_PER_STREAM = 3;
    private static final int UNDECLARED_NAMES = 100_000;
    private static final int LONGEST_KEPT_NAME = 500;

    private final StreamNames names;
    private final Map<Name, Target> known = new ConcurrentHashMap<>();

    public SharedNames(StreamCatalog catalog, Demand demand) {
        names = new StreamNames(catalog, ReadOptions.DEFAULTS.withDemand(demand), new Findings());
    }

    /** Null if no row under this header can be a business event. */
    public @Nullable BusinessRows business(List<String> header) {
        return BusinessRows.of(new Header(header), Header.TIME_NAMES, List.of(), names);
    }

    /** Of an event that bears its own names; {@link StreamCatalog#NONE} if it has none. */
    public int streamOf(Event event) {
        return names.streamOf(event);
    }

    public boolean isWanted(Event event) {
        return names.wanted().takes(event.type());
    }

    /**
     * Throws a BadRow unless the cells name one stream that is declared or asked for.
     *
     * @param measurement {@link Header#ABSENT} if the row does not say
     */
    public Target targetOf(Row row, int node, int measurement) {
        boolean measured = measurement != Header.ABSENT;
        if (measured && row.isEmpty(measurement)) {
            row.requireName(measurement, "measurement");
        }
        Name name = new Name(row.text(node), measured ? row.text(measurement) : "");
        Target target = known.get(name);
        if (target != null) {
            return target;
        }
        row.requireName(node, "node");
        if (measured) {
            row.requireName(measurement, "measurement");
        }
        Target found = find(name, row, node);
        if (known.size() < (long) names.size() * SPELLINGS_PER_STREAM + (found.isDeclared() ? 0 : UNDECLARED_NAMES)
                && name.node().length() + name.measurement().length() <= LONGEST_KEPT_NAME) {
            known.put(name, found);
        }
        return found;
    }

    private Target find(Name name, Row row, int cell) {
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
        if (!target.isTaken()) {
            throw row.bad(cell, "unknown-stream", "the knowledge declares no stream " + Row.quote(target.name()), null);
        }
        return target;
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
