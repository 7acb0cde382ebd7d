package org.fovea.streams.internal.read;

import java.util.function.Function;
import org.fovea.streams.internal.text.Row;
import org.jspecify.annotations.Nullable;

/** The rows under one header, of which some may be business events and the others readings. */
final class Table {
    private final @Nullable BusinessRows business;
    private final Function<Row, Layout> layouts;
    private @Nullable Layout layout;

    /** The layout is worked out when the first reading needs it, since business events may leave none. */
    Table(@Nullable BusinessRows business, Function<Row, Layout> layouts) {
        this.business = business;
        this.layouts = layouts;
    }

    @Nullable
    BusinessRows business() {
        return business;
    }

    /** Throws a BadRow if the header makes no table of readings. */
    Layout layout(Row row) {
        if (layout == null) {
            layout = layouts.apply(row);
        }
        return layout;
    }
}
