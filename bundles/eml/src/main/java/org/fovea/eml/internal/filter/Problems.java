package org.fovea.eml.internal.filter;

import org.fovea.api.source.SourcePosition;

/** What goes wrong while a document runs. The run goes on. */
public interface Problems {
    void error(SourcePosition position, String problem);

    void warning(SourcePosition position, String problem);
}
