package org.fovea.report.internal.sample;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import org.fovea.api.model.Times;
import org.fovea.report.internal.json.Json;

/** One measurement's part of a grid, without the rows in which it has nothing. */
final class ReadingsTable implements Json.Part {
    private static final int STEPS = 254;

    private final String measurement;
    private final int[] columns;
    private final int[] nodes;
    private final List<Grid.Row> rows;
    private final List<String> labels;
    private final boolean exact;

    /** Takes the number of each column's node, for all columns of the grid. */
    ReadingsTable(
            String measurement, Grid grid, List<Integer> columns, int[] nodes, List<String> labels, boolean exact) {
        this.measurement = measurement;
        this.columns = columns.stream().mapToInt(Integer::intValue).toArray();
        this.nodes = Arrays.stream(this.columns).map(column -> nodes[column]).toArray();
        this.rows = grid.rows().stream().filter(this::hasReadings).toList();
        this.labels = labels;
        this.exact = exact;
    }

    boolean isEmpty() {
        return rows.isEmpty();
    }

    private boolean hasReadings(Grid.Row row) {
        for (int column : columns) {
            if (!Float.isNaN(row.cell(column))) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void writeTo(JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("measurement", measurement);
        json.writeFieldName("nodes");
        json.writeArray(nodes, 0, nodes.length);
        Json.field(
                json,
                "times",
                rows.stream().map(row -> Times.seconds(row.time())).toList());
        Json.field(json, "labels", labels);
        if (exact) {
            byte[] bytes = new byte[rows.size() * columns.length * Float.BYTES];
            FloatBuffer cells = asFloats(bytes);
            for (Grid.Row row : rows) {
                for (int column : columns) {
                    cells.put(row.cell(column));
                }
            }
            json.writeBinaryField("cells", bytes);
        } else {
            float[] ranges = ranges();
            byte[] bytes = new byte[ranges.length * Float.BYTES];
            asFloats(bytes).put(ranges);
            json.writeBinaryField("ranges", bytes);
            json.writeBinaryField("cells", levels(ranges));
        }
        json.writeEndObject();
    }

    private float[] ranges() {
        float[] ranges = new float[2 * columns.length];
        Arrays.fill(ranges, Float.NaN);
        for (Grid.Row row : rows) {
            for (int i = 0; i < columns.length; i++) {
                float cell = row.cell(columns[i]);
                ranges[2 * i] = cell < ranges[2 * i] || Float.isNaN(ranges[2 * i]) ? cell : ranges[2 * i];
                ranges[2 * i + 1] =
                        cell > ranges[2 * i + 1] || Float.isNaN(ranges[2 * i + 1]) ? cell : ranges[2 * i + 1];
            }
        }
        return ranges;
    }

    private byte[] levels(float[] ranges) {
        byte[] levels = new byte[rows.size() * columns.length];
        int next = 0;
        for (Grid.Row row : rows) {
            for (int i = 0; i < columns.length; i++) {
                double cell = row.cell(columns[i]);
                double range = (double) ranges[2 * i + 1] - ranges[2 * i];
                double share = range > 0 ? (cell - ranges[2 * i]) / range : 0;
                levels[next++] = (byte) (Double.isNaN(cell) ? 0 : 1 + Math.round(share * STEPS));
            }
        }
        return levels;
    }

    private static FloatBuffer asFloats(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer();
    }
}
