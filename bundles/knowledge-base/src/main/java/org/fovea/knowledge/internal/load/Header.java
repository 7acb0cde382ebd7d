package org.fovea.knowledge.internal.load;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A row read as the header of a table of nodes or of links. */
record Header(List<String> names, Map<Role, Integer> columns) {
    private static final List<Role> OF_NODES =
            List.of(Role.ID, Role.TYPE, Role.LAT, Role.LON, Role.X, Role.Y, Role.MEASUREMENTS);
    private static final List<Role> OF_LINKS = List.of(
            Role.SOURCE, Role.TARGET, Role.SOURCE_PORT, Role.TARGET_PORT, Role.LINK_ID, Role.TYPE, Role.MEASUREMENTS);

    /** Has no columns if the row is no header. */
    static Header of(List<String> names) {
        List<String> simple = names.stream().map(Role::simplify).toList();
        Map<Role, Integer> columns = find(OF_LINKS, simple);
        if (columns.containsKey(Role.SOURCE) && columns.containsKey(Role.TARGET)) {
            return new Header(names, columns);
        }
        Header nodes = new Header(names, find(OF_NODES, simple));
        boolean located = (nodes.has(Role.LAT) && nodes.has(Role.LON)) || (nodes.has(Role.X) && nodes.has(Role.Y));
        if (!nodes.has(Role.ID) && (located || nodes.has(Role.MEASUREMENTS))) {
            // These show that it is a table of nodes, whatever it calls them.
            nodes.otherColumns().findFirst().ifPresent(column -> nodes.columns.put(Role.ID, column));
        }
        return nodes.has(Role.ID) ? nodes : new Header(names, Map.of());
    }

    boolean has(Role role) {
        return columns.containsKey(role);
    }

    /** -1 if there is none. */
    int column(Role role) {
        return columns.getOrDefault(role, -1);
    }

    /** The named columns without a role. */
    IntStream otherColumns() {
        return IntStream.range(0, names.size())
                .filter(column ->
                        !columns.containsValue(column) && !names.get(column).isEmpty());
    }

    boolean holdsDegrees(int column) {
        return column == column(Role.LAT) || column == column(Role.LON);
    }

    /** Ids and ports may look like numbers, but are names. */
    boolean mayHoldQuantities(int column) {
        return !columns.containsValue(column)
                || holdsDegrees(column)
                || column == column(Role.X)
                || column == column(Role.Y);
    }

    /** A later column that has the same name as one with a role, or -1. */
    int repeatedColumn() {
        List<String> simple = names.stream().map(Role::simplify).toList();
        return columns.values().stream()
                .filter(column -> !simple.get(column).isEmpty() && simple.lastIndexOf(simple.get(column)) > column)
                .mapToInt(column -> simple.lastIndexOf(simple.get(column)))
                .min()
                .orElse(-1);
    }

    boolean isOfReadings() {
        List<String> simple = names.stream().map(Role::simplify).toList();
        return simple.contains("value") && (simple.contains("time") || simple.contains("timestamp"));
    }

    private static Map<Role, Integer> find(List<Role> roles, List<String> header) {
        Map<Role, Integer> columns = new EnumMap<>(Role.class);
        for (Role role : roles) {
            int column = role.columnIn(header);
            if (column >= 0) {
                columns.put(role, column);
            }
        }
        return columns;
    }
}
