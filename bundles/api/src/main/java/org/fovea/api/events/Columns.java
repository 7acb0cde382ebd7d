package org.fovea.api.events;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The columns of event files that do not bear the usual names. Each name applies to the files that have it.
 *
 * @param nodes the columns whose cells, joined, name the node
 * @param nodeSeparator what joins them; null for whichever common one names a node
 * @param values each {@code COLUMN} or {@code COLUMN=MEASUREMENT}
 */
public record Columns(
        @Nullable String time,
        List<String> nodes,
        @Nullable String nodeSeparator,
        @Nullable String measurement,
        List<String> values) {
    public static final Columns USUAL = new Columns(null, List.of(), null, null, List.of());

    public Columns {
        nodes = List.copyOf(nodes);
        values = List.copyOf(values);
    }
}
