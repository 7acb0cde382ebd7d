package org.fovea.knowledge.internal.load;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.jspecify.annotations.Nullable;

/** One row of a table, with its cells trimmed. */
record Row(Table table, long line, List<String> cells) {
    private static final Pattern PLAIN =
            Pattern.compile("[+-]?(\\d{1,40}(\\.\\d{0,40})?|\\.\\d{1,40})([eE][+-]?\\d{1,2})?");
    private static final Pattern COMMA_OR_THOUSANDS = Pattern.compile("[+-]?[1-9]\\d{0,2},\\d{3}");
    private static final Pattern GROUPED_BY_COMMAS = Pattern.compile("[+-]?\\d{1,3}(,\\d{3}){1,9}(\\.\\d+)?");
    private static final Pattern GROUPED_BY_POINTS = Pattern.compile("[+-]?\\d{1,3}(\\.\\d{3}){1,9}(,\\d+)?");
    private static final Set<String> NO_NUMBER = Set.of("", "nan", "na", "n/a", "#n/a", "null");

    /** Empty if the row is too short, or the column is -1. */
    String cell(int column) {
        return column >= 0 && column < cells.size() ? cells.get(column) : "";
    }

    String cell(Role role) {
        return cell(table.header().column(role));
    }

    String required(Role role) {
        if (cell(role).isEmpty()) {
            throw fault(role, nameOf(role) + " is empty");
        }
        return cell(role);
    }

    /** Null for an empty cell. */
    @Nullable
    BigDecimal coordinate(Role role) {
        String text = cell(role);
        if (NO_NUMBER.contains(text.toLowerCase(Locale.ROOT))) {
            return null;
        }
        boolean degrees = role == Role.LAT || role == Role.LON;
        if (!degrees && isAmbiguous(text)) {
            throw fault(
                    role, "the comma in " + text + " may mark decimals or thousands; write it with a point or without");
        }
        BigDecimal number = parse(degrees ? text.replace("°", "") : text);
        if (number == null) {
            throw fault(role, nameOf(role) + " must be a number, but is \"" + text + "\"");
        }
        return number;
    }

    /** Null unless the cell is a number beyond doubt. */
    @Nullable
    BigDecimal number(int column) {
        return isAmbiguous(cell(column)) ? null : parse(cell(column));
    }

    /** Surplus cells mean that the row's cells have slipped, so that any of them may be wrong. */
    void requireNoSurplus() {
        int width = table.header().names().size();
        if (cells.stream().skip(width).anyMatch(cell -> !cell.isEmpty())) {
            throw new InputException(Diagnostic.error(
                            table.positionOf(line, width),
                            "table-row",
                            "this row has " + cells.size() + " cells, but the header has " + width)
                    .suggest("put quotes around a cell that holds the delimiter"));
        }
    }

    InputException fault(Role role, String message) {
        return new InputException(table.positionOf(line, table.header().column(role)), "table-row", message);
    }

    private String nameOf(Role role) {
        return table.header().names().get(table.header().column(role));
    }

    /** Where commas part the cells, they are seldom decimal marks; elsewhere they usually are. */
    private boolean isAmbiguous(String text) {
        return table.delimiter() == ',' && COMMA_OR_THOUSANDS.matcher(text).matches();
    }

    private static @Nullable BigDecimal parse(String cell) {
        String text = cell.replace('\u2212', '-');
        String pointed = text.replace(',', '.');
        if (PLAIN.matcher(pointed).matches()) {
            return new BigDecimal(pointed);
        }
        if (GROUPED_BY_COMMAS.matcher(text).matches()) {
            return new BigDecimal(text.replace(",", ""));
        }
        return GROUPED_BY_POINTS.matcher(text).matches()
                ? new BigDecimal(text.replace(".", "").replace(',', '.'))
                : null;
    }
}
