package org.fovea.streams.internal.message;

import static org.fovea.streams.internal.text.Header.ABSENT;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fovea.streams.internal.read.BusinessRows;
import org.fovea.streams.internal.text.Header;
import org.fovea.streams.internal.text.Row;
import org.jspecify.annotations.Nullable;

/**
 * Which cell of a row holds what; {@link Header#ABSENT} for none.
 *
 * @param date the cell that completes a time of day
 * @param needed how many cells a row must have
 * @param fault why rows with these fields cannot be readings; null if they can
 * @param business null if none of them can be a business event
 */
record Fields(
        int time,
        int date,
        int node,
        int measurement,
        int value,
        int version,
        int needed,
        int width,
        @Nullable String fault,
        @Nullable BusinessRows business) {
    static final Fields USUAL = of(List.of("time", "node", "measurement", "value"), null);
    private static final Set<String> KNOWN = Stream.of(
                    Header.TIME_NAMES, Header.NODE_NAMES, List.of("measurement", "value"))
            .flatMap(List::stream)
            .collect(Collectors.toUnmodifiableSet());

    static Fields of(List<String> names, @Nullable BusinessRows business) {
        Header header = new Header(names);
        int time = header.find(Header.TIME_NAMES);
        int date = header.find("date");
        int node = header.find(Header.NODE_NAMES);
        int measurement = header.find("measurement");
        int value = header.find("value");
        String missing = time == ABSENT ? "time" : node == ABSENT ? "node" : value == ABSENT ? "value" : null;
        String fault = missing == null ? null : "there is no field \"" + missing + '"';
        for (int cell : List.of(time, node, measurement, value)) {
            if (cell != ABSENT && header.twinOf(cell) != ABSENT) {
                fault = "two fields are called " + Row.quote(names.get(cell));
            }
        }
        return new Fields(
                time,
                date == time ? ABSENT : date,
                node,
                measurement,
                value,
                header.find("formatVersion"),
                header.namedWidth(),
                names.size(),
                fault,
                business);
    }

    boolean isUsable() {
        return fault == null || business != null;
    }

    /** Whether a row that has no cell with a leading digit, and so no time, is a header rather than a bad row. */
    static boolean areNamedBy(List<String> cells) {
        return Header.TIME_NAMES.contains(Header.key(cells.get(0)))
                || cells.stream().map(Header::key).filter(KNOWN::contains).count() > 1;
    }
}
