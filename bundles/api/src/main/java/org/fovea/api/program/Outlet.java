package org.fovea.api.program;

import java.util.List;
import org.fovea.api.source.SourcePosition;

/**
 * A derived stream that a program writes. Several programs may write to one. Cycles are sought among streams, not among
 * programs, so one program can both feed a template and react to its results.
 *
 * @param causes those of the program's inputs that can bear on it, also by way of state or timers. Readings may be left
 *     out. Publishing in answer to any other result or stream is an error
 */
public record Outlet(String stream, List<Input> causes, SourcePosition position) {
    public Outlet {
        causes = List.copyOf(causes);
    }
}
