package org.fovea.api.program;

import java.util.Collection;
import java.util.Map;
import org.fovea.api.events.Demand;
import org.fovea.api.functions.Functions;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.source.SourcePosition;

/**
 * A program that is ready for the schedule.
 *
 * @param position its file as a whole, for the errors that have no place of their own
 * @param live see {@link ProgramHost#isLive}
 */
public record CompiledProgram(
        String name,
        ProgramKind kind,
        SourcePosition position,
        Program program,
        Knowledge knowledge,
        Functions functions,
        boolean live) {

    public CompiledProgram withLive(boolean onServer) {
        return new CompiledProgram(name, kind, position, program, knowledge, functions, onServer);
    }

    /** What these programs ask for. */
    public static Demand demand(Collection<CompiledProgram> programs) {
        return Demand.union(programs.stream()
                .flatMap(compiled -> compiled.program().inputs().stream())
                .filter(Input.Readings.class::isInstance)
                .map(Input.Readings.class::cast)
                .map(input ->
                        input.type() == null ? Demand.ALL : new Demand(false, Map.of(input.type(), input.fields())))
                .toList());
    }
}
