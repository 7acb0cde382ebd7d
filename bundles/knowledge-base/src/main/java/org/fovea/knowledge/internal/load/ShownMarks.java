package org.fovea.knowledge.internal.load;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The decimal marks that a table's cells show beyond doubt. They settle whether 1.250 is a fraction or a thousand. */
final class ShownMarks {
    private final Map<Integer, Set<DecimalMark>> byColumn = new HashMap<>();
    private final Set<DecimalMark> anywhere = EnumSet.noneOf(DecimalMark.class);
    private final boolean pointIsLikely;

    ShownMarks(Table table) {
        pointIsLikely = table.delimiter() != ';';
        table.forEachRow(row -> {
            for (int column = 0; column < row.cells().size(); column++) {
                if (table.header().mayHoldQuantities(column)) {
                    see(row.cell(column), column, table.header().holdsDegrees(column));
                }
            }
        });
    }

    /** How to read a cell that fits both marks; null if there is no telling. Its own column counts first. */
    @Nullable
    DecimalMark settle(String cell, int column) {
        Set<DecimalMark> shown = byColumn.getOrDefault(column, anywhere);
        if (shown.size() == 1) {
            return shown.iterator().next();
        }
        return shown.isEmpty() && pointIsLikely && cell.contains(".") ? DecimalMark.POINT : null;
    }

    private void see(String cell, int column, boolean degrees) {
        Set<DecimalMark> marks = DecimalMark.fitting(cell);
        if (degrees && marks.size() > 1) {
            // Degrees never reach a thousand.
            marks.removeIf(mark -> !cell.contains(mark == DecimalMark.POINT ? "." : ","));
        }
        if (marks.size() == 1) {
            anywhere.addAll(marks);
            byColumn.computeIfAbsent(column, unused -> EnumSet.noneOf(DecimalMark.class))
                    .addAll(marks);
        }
    }
}
