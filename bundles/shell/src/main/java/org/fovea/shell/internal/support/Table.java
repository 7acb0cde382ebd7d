package org.fovea.shell.internal.support;

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.apache.karaf.shell.support.table.ShellTable;
import org.jspecify.annotations.Nullable;

/** Rows under headings, safe whatever their cells hold. */
public final class Table {
    private static final int WIDEST = 160;

    private final List<String> headings;
    private final List<List<String>> rows = new ArrayList<>();
    private String empty = "None.";
    private @Nullable String footer;

    public Table(String... headings) {
        this.headings = List.of(headings);
    }

    public Table whenEmpty(String text) {
        empty = text;
        return this;
    }

    /** Null is an empty cell. */
    public void row(@Nullable Object... cells) {
        rows.add(Arrays.stream(cells)
                .map(cell ->
                        Text.line(cell instanceof Enum<?> constant ? Text.word(constant) : Objects.toString(cell, "")))
                .toList());
    }

    /** Keeps the first rows, and says so if there were more. */
    public Table limit(int most) {
        if (rows.size() > most) {
            rows.subList(most, rows.size()).clear();
            footer = "There are more; --limit shows them.";
        }
        return this;
    }

    void print(PrintStream out) {
        if (rows.isEmpty()) {
            out.println(Text.line(empty));
            return;
        }
        ShellTable table = new ShellTable();
        headings.forEach(heading -> table.column(Text.line(heading)));
        rows.forEach(row ->
                table.addRow().addContent(row.stream().map(Table::shorten).toArray()));
        table.print(out);
        if (footer != null) {
            out.println(footer);
        }
    }

    void printPlain(PrintStream out) {
        rows.forEach(row -> out.println(String.join("\t", row)));
    }

    private static String shorten(String cell) {
        return cell.codePointCount(0, cell.length()) <= WIDEST
                ? cell
                : cell.substring(0, cell.offsetByCodePoints(0, WIDEST - 3)) + "...";
    }
}
