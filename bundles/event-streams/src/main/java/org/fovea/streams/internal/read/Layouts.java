package org.fovea.streams.internal.read;

import static org.fovea.streams.internal.text.Header.ABSENT;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fovea.api.events.Columns;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.streams.internal.text.BadRow;
import org.fovea.streams.internal.text.Dialect;
import org.fovea.streams.internal.text.Header;
import org.fovea.streams.internal.text.Row;
import org.jspecify.annotations.Nullable;

/** Works out from a header, and from the column options that apply to it, whether a table is long or wide. */
final class Layouts {
    private final Columns options;
    private final StreamNames names;
    private final Map<String, Diagnostic> neverFound = new LinkedHashMap<>();
    private final Set<String> found = new HashSet<>();

    Layouts(Columns options, StreamNames names) {
        this.options = options;
        this.names = names;
    }

    List<String> timeNames() {
        return Stream.concat(Stream.ofNullable(options.time()), Header.TIME_NAMES.stream())
                .toList();
    }

    /**
     * Throws a BadRow if the header makes no table of events.
     *
     * @param row where the header's names stand
     * @param datesComeFirst whether the first column can be the time, whatever its name
     */
    Layout of(Header header, Row row, boolean datesComeFirst) {
        int time = column(header, row, options.time(), "--time-column", Header.TIME_NAMES);
        int[] nodes = nodeColumns(header, row);
        int measurement = column(header, row, options.measurement(), "--measurement-column", List.of("measurement"));
        int value = column(header, row, null, "", List.of("value"));
        Map<Integer, @Nullable String> values = namedValues(header, row);
        if (nodes.length > 0 && measurement == ABSENT && value == ABSENT && values.isEmpty() && isOfStates(header)) {
            measurement = header.find("kind");
            value = header.find("state");
        }
        if (time == ABSENT && (!datesComeFirst || options.time() != null)) {
            throw missing(header, row, "time");
        }
        time = Math.max(time, 0);
        if (Dialect.isDate(header.names().get(time))) {
            throw row.bad(
                    0, "missing-header", "the table has no header", "add one, such as time,node,measurement,value");
        }
        int date = header.find("date") == time ? ABSENT : header.find("date");
        Set<Integer> taken = new HashSet<>(List.of(time, date, measurement));
        Arrays.stream(nodes).forEach(taken::add);
        int[] others = IntStream.range(0, header.names().size())
                .filter(column -> !taken.contains(column))
                .toArray();
        if (nodes.length == 0) {
            if (measurement != ABSENT || value != ABSENT || !values.isEmpty()) {
                throw missing(header, row, "node");
            }
            return wide(header, row, time, date, others);
        }
        if (values.isEmpty() && value != ABSENT) {
            values.put(value, null);
        } else if (values.isEmpty()) {
            if (measurement != ABSENT || others.length == 0) {
                throw missing(header, row, "value");
            }
            Arrays.stream(others).forEach(column -> values.put(column, nameOf(header, column)));
        }
        int[] cells = values.keySet().stream().mapToInt(Integer::intValue).toArray();
        return new Layout(
                time, date, cells, new NamedTargets(names, nodes, measurement, new ArrayList<>(values.values())));
    }

    /** Throws if an option names a column that no table had. */
    void requireOptionsUsed() {
        neverFound.keySet().removeAll(found);
        if (!neverFound.isEmpty()) {
            throw new InputException(List.copyOf(neverFound.values()));
        }
    }

    private Layout wide(Header header, Row row, int time, int date, int[] cells) {
        if (cells.length == 0) {
            throw missing(header, row, "node");
        }
        Targets targets = new Targets();
        BitSet seen = new BitSet();
        for (int i = 0; i < cells.length; i++) {
            String name = nameOf(header, cells[i]);
            int mark = name.lastIndexOf('?');
            String measurement = mark < 0 ? null : names.measurement(name.substring(mark + 1));
            Target target = names.find(
                    List.of(measurement == null ? name : name.substring(0, mark)), measurement, row, cells[i]);
            if (target.isDeclared()) {
                if (seen.get(target.stream())) {
                    throw row.bad(cells[i], "duplicate-column", "two columns are for " + target.name(), null);
                }
                seen.set(target.stream());
            }
            targets.set(i, target);
        }
        return new Layout(time, date, cells, targets);
    }

    /** Whether the columns kind and state stand for measurement and value, rather than being two measurements. */
    private boolean isOfStates(Header header) {
        return header.find("kind") != ABSENT && header.find("state") != ABSENT && names.measurement("kind") == null;
    }

    private static String nameOf(Header header, int column) {
        String name = header.names().get(column);
        return name.isEmpty() ? "(column " + (column + 1) + ")" : name;
    }

    private int[] nodeColumns(Header header, Row row) {
        int[] named = options.nodes().stream()
                .mapToInt(name -> column(header, row, name, "--node-column", List.of()))
                .toArray();
        if (named.length > 0 && Arrays.stream(named).noneMatch(column -> column == ABSENT)) {
            return named;
        }
        int usual = column(header, row, null, "", Header.NODE_NAMES);
        int[] port = {header.find(List.of("device", "router")), header.find(List.of("interface", "port"))};
        if (usual == ABSENT
                && Arrays.stream(port)
                        .allMatch(column ->
                                column != ABSENT && !names.isNode(header.names().get(column)))) {
            return port;
        }
        // A wide table may have a node that is called "sensor".
        boolean isNode = usual != ABSENT
                && header.find("value") == ABSENT
                && names.isNode(header.names().get(usual));
        return usual == ABSENT || isNode ? new int[0] : new int[] {usual};
    }

    private Map<Integer, @Nullable String> namedValues(Header header, Row row) {
        Map<Integer, @Nullable String> values = new LinkedHashMap<>();
        List<Integer> unassigned = new ArrayList<>();
        for (String option : options.values()) {
            int mark = header.find(option) == ABSENT ? option.lastIndexOf('=') : -1;
            int column =
                    column(header, row, mark < 0 ? option : option.substring(0, mark), "--value-column", List.of());
            if (column != ABSENT) {
                values.put(column, mark < 0 ? null : names.require(option.substring(mark + 1), "--value-column"));
                if (mark < 0) {
                    unassigned.add(column);
                }
            }
        }
        // A lone column can take its measurement from the row or the options; several must each name theirs.
        boolean rowsSay = options.measurement() != null && header.find(options.measurement()) != ABSENT;
        for (int column : unassigned) {
            String name = header.names().get(column);
            if (values.size() > 1
                    || (!rowsSay && header.find("measurement") == ABSENT && names.measurement(name) != null)) {
                values.put(column, name);
            }
        }
        return values;
    }

    private int column(Header header, Row row, @Nullable String given, String option, List<String> usual) {
        int column = given == null ? ABSENT : header.find(given);
        if (column != ABSENT) {
            found.add(option + " " + given);
        } else if (given != null) {
            neverFound.computeIfAbsent(
                    option + " " + given,
                    key -> Diagnostic.error(row.position(0), "missing-column", "there is no column for " + key)
                            .suggest(columnsOf(header)));
        }
        column = column == ABSENT ? header.find(usual) : column;
        if (column != ABSENT && header.twinOf(column) != ABSENT) {
            String name = Row.quote(header.names().get(column));
            throw row.bad(header.twinOf(column), "duplicate-column", "two columns are called " + name, null);
        }
        return column;
    }

    private BadRow missing(Header header, Row row, String what) {
        String option = "--" + what + "-column";
        String problem = neverFound.keySet().stream()
                .filter(key -> key.startsWith(option) && !found.contains(key))
                .map(key -> "there is no column for " + key)
                .findFirst()
                .orElse("there is no " + what + " column");
        return row.bad(0, "missing-column", problem, "name it with " + option + "; " + columnsOf(header));
    }

    private static String columnsOf(Header header) {
        return "the columns are "
                + StreamNames.list(
                        header.names().stream().limit(1000).map(Row::quote).toList(), " and ");
    }
}
