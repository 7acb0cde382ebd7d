package org.fovea.api.program;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.fovea.api.events.Demand;
import org.fovea.api.events.FieldType;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.source.Document;
import org.fovea.api.source.SourcePosition;

/**
 * A program that is ready for the schedule.
 *
 * @param position its file as a whole, for the errors that have no place of their own
 * @param files those that it read, by the paths that it gave
 * @param live see {@link ProgramHost#isLive}
 */
public record CompiledProgram(
        String name,
        ProgramKind kind,
        SourcePosition position,
        Program program,
        Knowledge knowledge,
        Map<String, Document> files,
        boolean live) {
    /** The same for a server to run. */
    public CompiledProgram asLive() {
        return new CompiledProgram(name, kind, position, program, knowledge, files, true);
    }

    /** What these programs ask for. A field that two of them read in different ways is left as it comes. */
    public static Demand demand(Collection<CompiledProgram> programs) {
        boolean all = false;
        Map<String, Map<String, FieldType>> types = new TreeMap<>();
        Set<List<String>> disputed = new HashSet<>();
        for (CompiledProgram compiled : programs) {
            for (Input input : compiled.program().inputs()) {
                if (!(input instanceof Input.Readings readings)) {
                    continue;
                }
                String type = readings.type();
                all |= type == null;
                if (type != null) {
                    Map<String, FieldType> fields = types.computeIfAbsent(type, first -> new TreeMap<>());
                    readings.fields().forEach((field, kind) -> {
                        if (fields.computeIfAbsent(field, first -> kind) != kind) {
                            disputed.add(List.of(type, field));
                        }
                    });
                }
            }
        }
        types.forEach((type, fields) -> fields.keySet().removeIf(field -> disputed.contains(List.of(type, field))));
        return new Demand(all, types);
    }
}
