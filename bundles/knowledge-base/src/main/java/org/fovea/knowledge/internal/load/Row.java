package org.fovea.knowledge.internal.load;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.jspecify.annotations.Nullable;

/** One row of a table, with its cells trimmed. */
record Row(Table table, long line, List<String> cells) {
    private static final Set<String> NO_VALUE = Set.of("", "nan", "n/a", "#n/a", "null", "-", "--", "\\n");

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
        int column = table.header().column(role);
        if (lacks(column) || text.equalsIgnoreCase("na")) {
            return null;
        }
        BigDecimal number = table.header().holdsDegrees(column)
                ? DecimalMark.POINT.parse(text.replace("°", "").strip().replace(',', '.'))
                : number(column);
        if (number == null) {
            throw fault(role, nameOf(role) + " must be a number, but is \"" + text + "\"");
        }
        return number;
    }

    /** Whether the cell is empty, or says that there is no value. NA does not: it is also a region and a country. */
    boolean lacks(int column) {
        return NO_VALUE.contains(cell(column).toLowerCase(Locale.ROOT));
    }

    /** Null unless the cell is a number. Throws if it could be two different ones. */
    @Nullable
    BigDecimal number(int column) {
        String text = cell(column);
        BigDecimal pointed = DecimalMark.POINT.parse(text);
        BigDecimal other = DecimalMark.COMMA.parse(text);
        if (pointed == null || other == null || pointed.compareTo(other) == 0) {
            return pointed == null ? other : pointed;
        }
        DecimalMark mark = table.marks().settle(text, column);
        if (mark == null && table.header().mayHoldQuantities(column)) {
            throw new InputException(Diagnostic.error(
                            table.positionOf(line, column),
                            "ambiguous-number",
                            text + " could be a fraction or a number of thousands, and the table does not settle which")
                    .suggest("write " + text + "0 for the fraction, or " + text.replaceAll("[.,]", "")));
        }
        return mark == null ? null : mark.parse(text);
    }

    /** A note between the rows. An id such as #12 starts none. */
    boolean isComment() {
        return cell(0).startsWith("#")
                && (cell(0).startsWith("# ")
                        || (cells.size() == 1 && table.header().names().size() > 1));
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
}
