package org.fovea.solar.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fovea.api.model.Window;
import org.fovea.api.template.ProcessingContext;
import org.fovea.knowledge.internal.JenaKnowledgeBase;

/** An iteration's context over a table of panels and their readings. */
final class Field extends ProcessingContext {
    private final Map<String, Window> readings = new HashMap<>();

    Field(Path folder, String table) throws IOException {
        super(
                new JenaKnowledgeBase().load(List.of(Files.writeString(folder.resolve("panels.csv"), table))),
                Map.of(),
                new HashMap<>());
    }

    /** Panels 0, 1, 2... from west to east, at these metres. */
    static Field row(Path folder, int... metres) throws IOException {
        StringBuilder table = new StringBuilder("id,x,y\n");
        for (int i = 0; i < metres.length; i++) {
            table.append(i).append(',').append(metres[i]).append(",0\n");
        }
        return new Field(folder, table.toString());
    }

    static List<String> panels(int... numbers) {
        return Arrays.stream(numbers).mapToObj(number -> "node:" + number).toList();
    }

    void record(String panel, Window window) {
        readings.put(panel, window);
    }

    @Override
    public Window readings(String node, String measurement) {
        return readings.get(node);
    }

    /** Readings from time 0 on. */
    static Window every(int seconds, double... values) {
        return new Window() {
            @Override
            public int size() {
                return values.length;
            }

            @Override
            public double value(int index) {
                return values[index];
            }

            @Override
            public long timestamp(int index) {
                return index * seconds * 1000L;
            }
        };
    }
}
