package org.fovea.report.internal.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.report.internal.Fixtures.list;
import static org.fovea.report.internal.Fixtures.numbers;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.fovea.api.events.EventBatch;
import org.fovea.report.internal.Fixtures;
import org.fovea.report.internal.json.Json;
import org.junit.jupiter.api.Test;

class ReadingsTest {
    private final Columns columns = new Columns();
    private final Readings readings = new Readings(columns);
    private final List<String> notes = new ArrayList<>();

    @Test
    void aShortRunKeepsEveryReadingAcrossVersionsOfTheKnowledge() {
        columns.use(Fixtures.knowledge("n.csv", "id\nn1\n").streams());
        add(1_000, 0, 1.5, null);
        columns.use(Fixtures.knowledge("n.csv", "id\nn0\nn1\n").streams());
        add(2_500, 0, 7, null);
        add(2_500, 1, 2.5, null);

        Map<String, Object> table = tables().get(0);

        assertThat(numbers(table.get("nodes"))).containsExactly(1, 0);
        assertThat(numbers(table.get("times"))).containsExactly(1, 2.5);
        assertThat(floats(table.get("cells"))).containsExactly(1.5f, Float.NaN, 2.5f, 7f);
        assertThat(notes).isEmpty();
    }

    @Test
    void textsAreNumberedAndRecordsAreCounted() {
        columns.use(Fixtures.field(1).streams());
        add(1_000, 0, Double.NaN, "up");
        add(2_000, 0, Double.NaN, "down");
        add(3_000, 0, Double.NaN, "up");
        add(4_000, 0, Double.NaN, Map.of("a", 1));

        Map<String, Object> table = tables().get(0);

        assertThat(list(table.get("labels"))).containsExactly("up", "down");
        assertThat(floats(table.get("cells"))).containsExactly(0, 1, 0);
        assertThat(notes).singleElement().asString().startsWith("Readings that are not drawn: 1.");
    }

    @Test
    void aLargeSampleIsWrittenAsLevelsOfEachStreamsRange() {
        columns.use(Fixtures.field(500).streams());
        EventBatch.Builder events = new EventBatch.Builder(0);
        for (int i = 0; i < 500 * 3_302; i++) {
            events.add(i / 500 * 1_000L, i % 500, i % 500 + i / 500 % 255, null);
        }
        readings.add(events.build());

        Map<String, Object> table = tables().get(0);

        assertThat(floats(table.get("ranges"))).startsWith(0, 254, 1, 255);
        assertThat(Base64.getDecoder().decode(table.get("cells").toString())[500 * 9 + 3])
                .isEqualTo((byte) 10);
        assertThat(notes).containsExactly("Readings are rounded to 255 levels of each stream's range.");
    }

    @Test
    void aLongRunStaysWithinItsCellsAndKeepsALoneDip() {
        Grid grid = new Grid(200);
        grid.widen(2);
        Random random = new Random(1);
        for (int second = 0; second < 200_000; second++) {
            grid.add(second * 1_000L, 0, second == 77_777 ? 0 : 100 + random.nextFloat());
            grid.add(second * 1_000L, 1, 5);
            assertThat(grid.rows().size()).isLessThanOrEqualTo(100);
        }

        assertThat(grid.step()).isEqualTo(2_048_000);
        assertThat(grid.rows().stream().filter(row -> row.cell(0) < 100).map(Grid.Row::time))
                .containsExactly(37 * 2_048_000L);
        assertThat(grid.rows()).allMatch(row -> row.cell(1) == 5);
    }

    private void add(long time, int stream, double value, Object payload) {
        EventBatch.Builder batch = new EventBatch.Builder(1);
        batch.add(time, stream, value, payload);
        readings.add(batch.build());
    }

    private List<Map<String, Object>> tables() {
        return readings.tables(node -> Integer.parseInt(node.substring("node:n".length())), notes).stream()
                .map(table -> Fixtures.parse(Json.text(table)))
                .toList();
    }

    private static float[] floats(Object base64) {
        ByteBuffer bytes = ByteBuffer.wrap(Base64.getDecoder().decode(base64.toString()));
        float[] floats = new float[bytes.capacity() / Float.BYTES];
        bytes.order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().get(floats);
        return floats;
    }
}
