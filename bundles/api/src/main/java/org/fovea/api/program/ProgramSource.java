package org.fovea.api.program;

import java.util.Map;
import org.fovea.api.source.Document;

/**
 * A program as it is handed in.
 *
 * @param parameters values as typed, by name
 */
public record ProgramSource(ProgramKind kind, Document document, Map<String, String> parameters) {
    /** With no parameters. */
    public static ProgramSource of(ProgramKind kind, Document document) {
        return new ProgramSource(kind, document, Map.of());
    }
}
