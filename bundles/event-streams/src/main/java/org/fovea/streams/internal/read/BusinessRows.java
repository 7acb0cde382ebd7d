package org.fovea.streams.internal.read;

import static org.fovea.streams.internal.text.Header.ABSENT;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.fovea.api.events.Event;
import org.fovea.api.events.FieldType;
import org.fovea.api.source.Spelling;
import org.fovea.streams.internal.cell.Numbers;
import org.fovea.streams.internal.cell.Timestamps;
import org.fovea.streams.internal.text.BadRow;
import org.fovea.streams.internal.text.Header;
import org.fovea.streams.internal.text.Row;
import org.jspecify.annotations.Nullable;

/** Reads rows that are one event each, with a type that some program asks for and a field for each column. Any thread. */
public final class BusinessRows {
    /** The likeliest first, since a type may well have a field that is called {@code type}. */
    public static final List<String> TYPE_NAMES = List.of("eventtype", "event", "measurement", "type");

    /** A server's history has these where an event says more than a reading does. */
    private static final String FIELDS = "fields";

    private static final String STATED_TIME = "statedTime";

    /** Any event may bring one, and none needs to. */
    private static final String ID = "id";

    private final Header header;
    private final StreamNames names;
    private final WantedTypes wanted;
    private final int time;
    private final int date;
    private final int node;
    private final int measurement;
    private final int value;
    private final int statedTime;
    private final int[] typeCells;
    private final @Nullable String usualType;
    private final Map<String, List<Column>> columnsByType = new ConcurrentHashMap<>();

    /** The type is null if no program has declared one. */
    private record Column(int cell, String name, @Nullable FieldType type) {}

    private BusinessRows(Header header, int time, List<String> hints, StreamNames names) {
        this.header = header;
        this.names = names;
        this.wanted = names.wanted();
        this.time = time;
        this.date = header.find("date") == time ? ABSENT : header.find("date");
        this.node = header.find(Header.NODE_NAMES);
        this.measurement = header.find("measurement");
        this.value = header.find("value");
        this.statedTime = header.names().indexOf(STATED_TIME);
        this.typeCells = TYPE_NAMES.stream()
                .mapToInt(header::find)
                .filter(cell -> cell != ABSENT)
                .toArray();
        this.usualType = usualType(hints);
    }

    /**
     * Null if no row under this header can be a business event.
     *
     * @param hints what the type may be called where rows do not say, the likeliest first
     */
    static @Nullable BusinessRows of(Header header, List<String> timeNames, List<String> hints, StreamNames names) {
        int time = names.wanted().isEmpty() && !header.names().contains(STATED_TIME) ? ABSENT : header.find(timeNames);
        if (time == ABSENT) {
            return null;
        }
        BusinessRows rows = new BusinessRows(header, time, hints, names);
        boolean onlyReadings = rows.isLong()
                && Arrays.equals(rows.typeCells, new int[] {rows.measurement})
                && rows.wanted.names().stream().noneMatch(rows::hasAttributeOf);
        return onlyReadings || (rows.typeCells.length == 0 && rows.usualType == null) ? null : rows;
    }

    /** The type that a hint names, or else the only one whose fields are all there. */
    private @Nullable String usualType(List<String> hints) {
        List<String> fitting = wanted.names().stream()
                .filter(this::hasAttributeOf)
                .filter(type -> Arrays.stream(typeCells).allMatch(cell -> isAttribute(cell, type)))
                .toList();
        List<String> complete = fitting.stream()
                .filter(type -> wanted.required(type).stream()
                        .allMatch(field -> field.equals(ID) || header.find(field) != ABSENT))
                .toList();
        return hints.stream()
                .flatMap(hint -> Stream.ofNullable(wanted.named(hint)))
                .filter(fitting::contains)
                .findFirst()
                .orElse(complete.size() == 1 ? complete.get(0) : null);
    }

    private boolean hasAttributeOf(String type) {
        return wanted.attributes(type).stream().anyMatch(field -> header.find(field) != ABSENT);
    }

    private boolean isAttribute(int cell, String type) {
        return wanted.attributes(type).stream().anyMatch(field -> header.find(field) == cell);
    }

    private boolean isLong() {
        return node != ABSENT && value != ABSENT && statedTime == ABSENT;
    }

    /** Whether the rows that it does not take may still be readings. */
    public boolean namesNodes() {
        return node != ABSENT && statedTime == ABSENT;
    }

    /** Says why a row was not taken. */
    public BadRow unwanted(Row row) {
        int cell = typeCells[0];
        String hint = Spelling.didYouMean(row.text(cell), wanted.names());
        return row.isEmpty(cell)
                ? row.bad(cell, "missing-name", "the type is missing", null)
                : row.bad(
                        cell,
                        "unknown-type",
                        "no program reads events of the type " + row.quoted(cell),
                        hint == null ? "they read " + StreamNames.list(wanted.names(), " and ") : hint);
    }

    /** What a row that was not taken is counted under. */
    String typeAsWritten(Row row) {
        return row.text(typeCells[0]);
    }

    /** When it counts, which for a server's history can be later than its own time. Throws a BadRow. */
    public long time(Row row, Timestamps times) {
        return times.read(row, time, date);
    }

    /** Null for a row that is not of a wanted type, or is a plain reading. Throws a BadRow. */
    public @Nullable Event read(Row row, Timestamps times, Numbers numbers) {
        String type = typeOf(row);
        if (type == null) {
            return null;
        }
        long own = statedTime == ABSENT ? time(row, times) : times.read(row, statedTime, ABSENT);
        Cells cells = new Cells(row, own, times, numbers);
        Object main = value == ABSENT
                ? null
                : cells.read(value, "value", wanted.fields(type).get("value"));
        double number = main instanceof Number given ? given.doubleValue() : Double.NaN;
        String about = node == ABSENT || row.isEmpty(node) ? null : row.text(node);
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        if (statedTime == ABSENT) {
            columns(type)
                    .forEach(column ->
                            fields.put(column.name(), cells.read(column.cell(), column.name(), column.type())));
        } else if (header.find(FIELDS) != ABSENT) {
            fields.putAll(Objects.requireNonNullElse(row.fields(header.find(FIELDS)), Map.of()));
        }
        return new Event(type, about, own, number, main instanceof String text ? text : null, fields);
    }

    private @Nullable String typeOf(Row row) {
        for (int cell : typeCells) {
            String type = wanted.named(row.text(cell));
            if (type != null) {
                return cell == measurement && isLong() && !hasAttributeOf(type) ? null : type;
            }
        }
        if (usualType != null || row.isEmpty(typeCells[0])) {
            return usualType;
        }
        boolean isReading = namesNodes() && (isLong() || names.isNode(row.text(node)));
        return statedTime != ABSENT || (wanted.takesAll() && !isReading) ? row.text(typeCells[0]) : null;
    }

    /** All but those of the time and the type, unless they are declared. */
    private List<Column> columns(String type) {
        // The types that nobody names are without number, and all alike.
        return columnsByType.computeIfAbsent(wanted.fields(type).isEmpty() ? "" : type, key -> {
            Map<Integer, String> declared = new HashMap<>();
            wanted.fields(key).keySet().forEach(field -> declared.put(header.find(field), field));
            List<Column> columns = new ArrayList<>();
            for (int cell = 0; cell < header.names().size(); cell++) {
                String field = declared.get(cell);
                boolean isType = typeCells.length > 0 && cell == typeCells[0];
                if (field != null) {
                    columns.add(new Column(cell, field, wanted.fields(key).get(field)));
                } else if (cell != time && !isType && !header.names().get(cell).isEmpty()) {
                    columns.add(new Column(cell, header.names().get(cell), null));
                }
            }
            return columns;
        });
    }
}
