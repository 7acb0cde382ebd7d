package org.fovea.eml.internal.program;

import org.fovea.api.program.ProgramHost;
import org.fovea.api.source.SourcePosition;
import org.fovea.eml.internal.filter.Problems;

/**
 * Reports to the runtime.
 *
 * @param prefix says whose problem it is, where one program runs many documents
 */
public record HostProblems(ProgramHost host, String prefix) implements Problems {
    @Override
    public void error(SourcePosition position, String problem) {
        host.problem(position, prefix + problem);
    }

    @Override
    public void warning(SourcePosition position, String problem) {
        host.warning(position, prefix + problem);
    }
}
