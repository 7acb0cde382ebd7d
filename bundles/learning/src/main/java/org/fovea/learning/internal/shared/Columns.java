package org.fovea.learning.internal.shared;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.fovea.api.events.Tables;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;

/** Finds a table's columns by name. */
public final class Columns {
    private Columns() {}

    public static Optional<Tables.Column> find(List<Tables.Column> table, String name) {
        return table.stream()
                .filter(column -> column.name().equals(name))
                .findFirst()
                .or(() -> table.stream().filter(column -> column.isCalled(name)).findFirst());
    }

    public static InputException missing(String file, String name, Collection<String> names) {
        return new InputException(
                Diagnostic.error(SourcePosition.of(file), "unknown-column", "there is no column " + name)
                        .suggest("there are: " + names.stream().limit(30).collect(Collectors.joining(", "))));
    }
}
