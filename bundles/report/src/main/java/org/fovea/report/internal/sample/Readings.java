package org.fovea.report.internal.sample;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.fovea.api.events.EventBatch;
import org.fovea.api.model.Times;
import org.fovea.report.internal.json.Json;

/** A sample of all streams' numbers and texts. */
public final class Readings {
    private static final int MOST_CELLS = 6_400_000;

    /** More cells than this are written in a byte each. */
    private static final int MOST_EXACT_CELLS = 1_600_000;

    private static final int MOST_LABELS = 64;
    private static final int LONGEST_LABEL = 200;

    private final Columns columns;
    private final Grid numbers = new Grid(MOST_CELLS);
    private final Grid texts = new Grid(MOST_EXACT_CELLS);
    private final Map<String, List<String>> labels = new HashMap<>();
    private long undrawn;

    public Readings(Columns columns) {
        this.columns = columns;
    }

    public void add(EventBatch batch) {
        numbers.widen(columns.size());
        for (int i = 0; i < batch.size(); i++) {
            int column = columns.of(batch.stream(i));
            float value = (float) batch.value(i);
            if (column >= 0 && Float.isFinite(value)) {
                numbers.add(batch.time(i), column, value);
            } else if (column < 0 || !(batch.payload(i) instanceof String text) || !add(batch.time(i), column, text)) {
                undrawn++;
            }
        }
    }

    private boolean add(long time, int column, String text) {
        List<String> known = labels.computeIfAbsent(columns.stream(column).measurement(), kind -> new ArrayList<>());
        if (!known.contains(text)) {
            if (known.size() == MOST_LABELS || text.length() > LONGEST_LABEL) {
                return false;
            }
            known.add(text);
        }
        texts.widen(columns.size());
        texts.add(time, column, known.indexOf(text));
        return true;
    }

    public void coarsen() {
        numbers.coarsen();
        texts.coarsen();
    }

    /**
     * The front end's {@code ReadingsData}, for each measurement.
     *
     * @param map gives a node's number, or -1
     * @param notes is told what was thinned out
     */
    public List<Json.Part> tables(ToIntFunction<String> map, List<String> notes) {
        Map<String, List<Integer>> kinds = new LinkedHashMap<>();
        int[] nodes = new int[columns.size()];
        for (int column = 0; column < nodes.length; column++) {
            nodes[column] = map.applyAsInt(columns.stream(column).node());
            if (nodes[column] >= 0) {
                kinds.computeIfAbsent(columns.stream(column).measurement(), kind -> new ArrayList<>())
                        .add(column);
            }
        }
        boolean exact = (long) numbers.rows().size() * columns.size() <= MOST_EXACT_CELLS;
        List<ReadingsTable> tables = new ArrayList<>();
        kinds.forEach((kind, ofKind) -> {
            ReadingsTable table = new ReadingsTable(kind, numbers, ofKind, nodes, List.of(), exact);
            String name = table.isEmpty() ? kind : kind + " (text)";
            tables.add(table);
            tables.add(new ReadingsTable(name, texts, ofKind, nodes, labels.getOrDefault(kind, List.of()), true));
        });
        note(exact, notes);
        return List.copyOf(tables.stream().filter(table -> !table.isEmpty()).toList());
    }

    private void note(boolean exact, List<String> notes) {
        long step = Math.max(numbers.step(), texts.step());
        if (step > 0) {
            notes.add("Readings: one for each stream and " + Times.format(step)
                    + " s, namely the one that differs most from the one before.");
        }
        if (!exact) {
            notes.add("Readings are rounded to 255 levels of each stream's range.");
        }
        if (undrawn > 0) {
            notes.add("Readings that are not drawn: " + Notes.count(undrawn)
                    + ". They are records, numbers beyond 1e38, or texts past " + MOST_LABELS + " kinds or "
                    + LONGEST_LABEL + " characters.");
        }
    }
}
